// expect: pass
// Old habits: void main, implicit int, an old-style definition, and calls with no declaration or header.
#include <stdio.h>

int n, weight[10], total, found[20];

void main()
{
    int d, i;
    scanf("%d", &n);
    for (d = 0; d < 10; d++)
        weight[d] = (int)(pow(d, n) + 0.5);
    pick(0, n, 0);
    for (i = 0; i < total; i++)
        printf("%d\n", found[i]);
    exit(0);
}

pick(from, left, sum)
int from, left, sum;
{
    char s[16];
    int i, again = 0;
    if (left > 0) {
        for (i = from; i < 10; i++)
            pick(i, left - 1, sum + weight[i]);
        return 0;
    }
    sprintf(s, "%d", sum);
    for (i = 0; s[i]; i++)
        again += weight[s[i] - '0'];
    if (strlen(s) == n && again == sum)
        keep(sum);
    return 0;
}

int keep(int x)
{
    int i;
    for (i = 0; i < total; i++)
        if (found[i] == x)
            return 0;
    for (i = total++; i > 0 && found[i - 1] > x; i--)
        found[i] = found[i - 1];
    found[i] = x;
    return 1;
}
