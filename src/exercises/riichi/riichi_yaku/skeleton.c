#include <stdio.h>

int main(void)
{
    int tile;

    printf("Please input meld: ");
    while (scanf("%d", &tile) == 1 && tile != 0) {
        /* TODO */
    }

    /* TODO */

    printf("\nThe Score is...\n");
    printf("    No Yaku\n");
    printf("Total: 0 Han\n");
    return 0;
}
