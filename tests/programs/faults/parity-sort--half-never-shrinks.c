// expect: crash|timeout fault=recursion
// A part of one number is split into none and one, for ever; the first call always returns.
#include <stdio.h>
#include "mysort.h"

int before(int32_t x, int32_t y)
{
    if ((x ^ y) & 1)
        return x % 2 == 0;
    return x % 2 == 0 ? x > y : x < y;
}

void sort_part(int32_t a[], int32_t n)
{
    if (n < 1)
        return;
    int32_t half = n / 2, i = 0, j = half;
    sort_part(a, half);
    sort_part(a + half, n - half); // <-
    int32_t merged[n];
    for (int32_t k = 0; k < n; k++)
        merged[k] = j == n || (i < half && before(a[i], a[j])) ? a[i++] : a[j++];
    for (int32_t k = 0; k < n; k++)
        a[k] = merged[k];
}

void mysort(int32_t array[], int32_t size) { sort_part(array, size); }

void myprint(int32_t array[], int32_t size)
{
    for (int32_t i = 0; i < size; i++)
        printf(i > 0 ? " %d" : "%d", array[i]);
    putchar('\n');
}
