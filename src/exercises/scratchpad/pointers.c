#include <stdio.h>

void swap_copies(int x, int y)
{
    int old = x;
    x = y;
    y = old;
}

void swap(int *x, int *y)
{
    int old = *x;
    *x = *y;
    *y = old;
}

int main(void)
{
    int a, b;
    scanf("%d %d", &a, &b);
    swap_copies(a, b);
    printf("%d %d\n", a, b);
    swap(&a, &b);
    printf("%d %d\n", a, b);
    return 0;
}
