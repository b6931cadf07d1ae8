#include <stdio.h>

int main(void)
{
    int groups, n;

    scanf("%d", &groups);
    for (int group = 0; group < groups; group++) {
        scanf("%d", &n);

        /* TODO */

        printf("1 2 3 4 5\n");
    }
    return 0;
}
