#include <stdio.h>

int power(int base, int n)
{
    int result = 1;

    for (int i = 0; i < n; i++)
        result *= base;
    return result;
}

int main(void)
{
    int n, powers[10];

    scanf("%d", &n);
    for (int digit = 0; digit <= 9; digit++)
        powers[digit] = power(digit, n);

    int limit = power(10, n);
    for (int number = 100; number < limit; number++) {
        int sum = 0;
        for (int rest = number; rest > 0; rest /= 10)
            sum += powers[rest % 10];
        if (sum == number)
            printf("%d\n", number);
    }
    return 0;
}
