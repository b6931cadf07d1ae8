// expect: timeout fault=loop
// Equal odd numbers are swapped on every pass: the inner loop ends and the outer one does not.
#include <stdio.h>
#include "mysort.h"

static int out_of_order(int32_t a, int32_t b)
{
    if ((a & 1) != (b & 1))
        return a & 1;
    return a & 1 ? a >= b : a < b;
}

void mysort(int32_t array[], int32_t size)
{
    int swapped = 1;
    while (swapped) { // <-
        swapped = 0;
        int32_t i = 1;
        while (i < size) {
            if (out_of_order(array[i - 1], array[i])) {
                int32_t t = array[i];
                array[i] = array[i - 1];
                array[i - 1] = t;
                swapped = 1;
            }
            i++;
        }
    }
}

void myprint(int32_t array[], int32_t size)
{
    for (int32_t i = 0; i < size; i++)
        printf(i > 0 ? " %d" : "%d", array[i]);
    putchar('\n');
}
