#include <stdint.h>
#include <stdio.h>
#include "mysort.h"

static int32_t spare[1000000];

/* Is a strictly before b? Compare them: a - b can overflow. */
static int before(int32_t a, int32_t b)
{
    if (a % 2 == 0)
        return a > b;
    return a < b;
}

/* Bubble sort: each pass carries one number to lane[last]. */
static void sort_lane(int32_t lane[], int32_t size)
{
    for (int32_t last = size - 1; last > 0; last--) {
        for (int32_t j = 0; j < last; j++) {
            if (before(lane[j + 1], lane[j])) {
                int32_t kept = lane[j];
                lane[j] = lane[j + 1];
                lane[j + 1] = kept;
            }
        }
    }
}

void mysort(int32_t array[], int32_t size)
{
    int32_t evens = 0, odds = 0;
    for (int32_t i = 0; i < size; i++) {
        if (array[i] % 2 == 0)
            array[evens++] = array[i];
        else /* the remainder is 1, or -1 below zero */
            spare[odds++] = array[i];
    }
    for (int32_t i = 0; i < odds; i++)
        array[evens + i] = spare[i];

    sort_lane(array, evens);
    sort_lane(array + evens, odds);
}

void myprint(int32_t array[], int32_t size)
{
    for (int32_t i = 0; i < size; i++)
        printf(i == 0 ? "%d" : " %d", array[i]);
    printf("\n");
}
