#include <stdio.h>
#include "mysort.h"

void mysort(int32_t array[], int32_t size)
{
    /* TODO */
}

void myprint(int32_t array[], int32_t size)
{
    for (int32_t i = 0; i < size; i++)
        printf("%s%d", i > 0 ? " " : "", array[i]);
    printf("\n");
}
