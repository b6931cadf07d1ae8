#include <stdio.h>

int box[7]; /* box[1] ... box[6] */

void init(void)
{
    /* TODO */
}

void rules(int num)
{
    /* TODO */
}

void displaybox(void)
{
    printf("Box # :  1  2  3  4  5  6\n");
    /* TODO */
}

int endgame(void)
{
    /* TODO */
    return 0;
}
