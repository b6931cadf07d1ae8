// expect: pass|wrong|crash fault=freed
// The result of realloc is dropped, and the old pointer is used.
#include <stdio.h>
#include <stdlib.h>
#include "mysort.h"

int compare(const void *p, const void *q)
{
    int32_t a = *(const int32_t *)p, b = *(const int32_t *)q;
    if (abs(a % 2) != abs(b % 2))
        return abs(a % 2) - abs(b % 2);
    return a % 2 ? (a > b) - (a < b) : (a < b) - (a > b);
}

void mysort(int32_t array[], int32_t size)
{
    int32_t room = 2;
    int32_t *copy = malloc(room * sizeof(int32_t));
    for (int32_t i = 0; i < size; i++) {
        if (i + 1 == room) {
            room *= 2;
            realloc(copy, room * sizeof(int32_t));
        }
        copy[i] = array[i]; // <-
    }
    qsort(copy, size, sizeof(int32_t), compare);
    for (int32_t i = 0; i < size; i++)
        array[i] = copy[i];
    free(copy);
}

void myprint(int32_t array[], int32_t size)
{
    for (int32_t i = 0; i < size; i++)
        printf(i > 0 ? " %d" : "%d", array[i]);
    putchar('\n');
}
