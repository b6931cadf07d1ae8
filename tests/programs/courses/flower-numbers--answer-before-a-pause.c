// expect: wrong
// What follows the last read is no prompt.
// says: Not found
#include <stdlib.h>
#include <stdio.h>

int is_flower(int number, int digits)
{
    int sum = 0;
    for (int rest = number; rest > 0; rest /= 10) {
        int power = 1;
        for (int i = 0; i < digits; i++) power *= rest % 10;
        sum += power;
    }
    return sum == number;
}

int main(void)
{
    int digits, low = 1;
    printf("N? ");
    scanf("%d", &digits);
    for (int i = 1; i < digits; i++) low *= 10;
    for (int number = low; number < 10 * low; number++)
        if (is_flower(number, digits)) printf("%d\n", number);
    printf("Not found");
    system("pause");
}
