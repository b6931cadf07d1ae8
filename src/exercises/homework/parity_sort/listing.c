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

/* Merge sort: sort each half, then take from their fronts. */
static void sort_lane(int32_t lane[], int32_t size)
{
    if (size < 2)
        return;
    int32_t half = size / 2, i = 0, j = half, k = 0;
    sort_lane(lane, half);
    sort_lane(lane + half, size - half);

    while (i < half && j < size) {
        if (before(lane[j], lane[i]))
            spare[k++] = lane[j++];
        else
            spare[k++] = lane[i++];
    }
    while (i < half)
        spare[k++] = lane[i++];
    for (int32_t n = 0; n < k; n++)
        lane[n] = spare[n];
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
