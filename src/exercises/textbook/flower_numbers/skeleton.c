#include <stdio.h>

int main(void)
{
    int n;

    scanf("%d", &n);

    /* TODO */

    return 0;
}
