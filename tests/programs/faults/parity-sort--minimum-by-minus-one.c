// expect: pass|wrong|crash fault=division
// Evens are turned round by dividing by -1, which the least int32_t cannot bear.
// shows: -2147483648
#include <stdio.h>
#include "mysort.h"

static int out_of_order(int32_t a, int32_t b)
{
    if ((a & 1) != (b & 1))
        return a & 1;
    int32_t direction = a & 1 ? 1 : -1;
    return a / direction > b / direction; // <-
}

void mysort(int32_t array[], int32_t size)
{
    int swapped = 1;
    while (swapped) {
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
