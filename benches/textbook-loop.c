/* The textbook's way: pow on every digit of every N-digit number. */
#include <math.h>
#include <stdio.h>

int main(void)
{
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    int first = (int)pow(10, n - 1), end = (int)pow(10, n);
    for (int number = first; number < end; number++) {
        int sum = 0;
        for (int rest = number; rest > 0; rest /= 10)
            sum += (int)pow(rest % 10, n);
        if (sum == number)
            printf("%d\n", number);
    }
    return 0;
}
