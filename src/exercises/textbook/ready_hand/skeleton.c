#include <stdio.h>

int main(void)
{
    int rank[4];
    char suit[4];

    for (int i = 0; i < 4; i++)
        scanf("%d%c", &rank[i], &suit[i]);

    /* TODO */

    printf("No jiaor\n");
    return 0;
}
