// expect: wrong
// Together the two are right, but myprint alone is not.
// says: myprint was tested alone
#include <stdio.h>
#include "mysort.h"

void mysort(int32_t a[], int32_t size)
{
    for (int i = 1; i < size; i++)
        for (int j = i; j > 0; j--) {
            int32_t left = a[j - 1], right = a[j];
            if ((left & 1) != (right & 1) ? left & 1 : left & 1 ? left > right : left < right)
                a[j - 1] = right, a[j] = left;
        }
}

void myprint(int32_t a[], int32_t size)
{
    int32_t copy[300];
    for (int i = 0; i < size; i++) copy[i] = a[i];
    mysort(copy, size);
    for (int i = 0; i < size; i++) printf(i ? " %d" : "%d", copy[i]);
}
