#include <stdio.h>
#include "mysort.h"

void swap(int32_t array[], int i, int j)
{
    int32_t kept = array[i];
    array[i] = array[j];
    array[j] = kept;
}

void mysort(int32_t array[], int32_t size)
{
    int evens = 0, last_even = 0;

    for (int i = 0; i < size; i++)
        if (array[i] % 2 == 0) {
            last_even = evens++;
            swap(array, last_even, i);
        }
    for (int i = 0; i < last_even; i++)
        for (int j = i + 1; j <= last_even; j++)
            if (array[i] < array[j])
                swap(array, i, j);
    for (int i = last_even + 1; i < size; i++)
        for (int j = i + 1; j < size; j++)
            if (array[i] > array[j])
                swap(array, i, j);
}

void myprint(int32_t array[], int32_t size)
{
    for (int i = 0; i < size; i++)
        printf("%s%d", i > 0 ? " " : "", array[i]);
    printf("\n");
}
