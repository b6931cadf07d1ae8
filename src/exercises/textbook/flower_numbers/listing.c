#include <stdio.h>

#define MOST_DIGITS 18 /* longer sums do not fit in a long long */

long long power[10], smallest = 1, flowers[10];
int found;

long long power_sum(long long rest)
{
    long long total = 0;
    while (rest > 0) {
        int digit = rest % 10;
        total += power[digit];
        rest /= 10;
    }
    return total;
}

/* Keeps the list in order, and each number in it once. */
void keep(long long number)
{
    for (int i = 0; i < found; i++)
        if (flowers[i] == number)
            return;
    int at = found++;
    for (; at > 0 && flowers[at - 1] > number; at--)
        flowers[at] = flowers[at - 1];
    flowers[at] = number;
}

/* Shares out the places left among this digit and smaller ones. */
void choose(int digit, int left, long long sum)
{
    if (digit == 0) { /* the rest are zeros, which add nothing */
        int has_n_digits = sum >= smallest && sum < 10 * smallest;
        if (has_n_digits && power_sum(sum) == sum)
            keep(sum);
        return;
    }
    for (int count = 0; count <= left; count++)
        choose(digit - 1, left - count, sum + count * power[digit]);
}

int main(void)
{
    int n;
    scanf("%d", &n);
    if (n > MOST_DIGITS)
        return 1;

    for (int d = 0; d < 10; d++) {
        power[d] = 1;
        for (int i = 0; i < n; i++)
            power[d] *= d;
    }
    for (int i = 1; i < n; i++)
        smallest *= 10;

    choose(9, n, 0);
    for (int i = 0; i < found; i++)
        printf("%lld\n", flowers[i]);
    return 0;
}
