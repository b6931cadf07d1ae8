#include <stdio.h>

#define NUM 5

int main(void)
{
    int data[NUM];

    for (int i = 0; i < NUM; i++)
        scanf("%d", &data[i]);

    for (int pass = 1; pass <= 2; pass++) {
        /* TODO */

        printf("After pass %d :\n", pass);
    }
    return 0;
}
