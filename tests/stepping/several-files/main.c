// input: 4 7 -2 9 4
#include <stdio.h>
#include "stats.h"

static int rounds = 1;

int main(void)
{
    int n;
    scanf("%d", &n);
    int marks[n];
    for (int i = 0; i < n; i++)
        scanf("%d", &marks[i]);
    while (rounds--)
        sort(marks, n);
    struct summary all = summarise(marks, n);
    printf("%d %d %.2f after %d swaps\n", all.least, all.most, all.mean, swaps);
    return 0;
}
