#include <stdio.h>

int main(void)
{
    int a[4][4];

    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);

    /* TODO */

    printf("The sum of these two tables is >\n");
    return 0;
}
