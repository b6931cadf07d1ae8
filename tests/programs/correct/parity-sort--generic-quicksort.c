// expect: pass
// A recursive sort over void pointers swaps padded structs byte by byte; malloc may be asked for 0 bytes.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include "mysort.h"

struct Item { char odd; int32_t value; };

static void swap(void *a, void *b, size_t bytes)
{
    for (unsigned char *p = a, *q = b; bytes--; p++, q++) {
        unsigned char held = *p;
        *p = *q;
        *q = held;
    }
}

static void quick(void *base, size_t n, size_t width, int (*less)(const void *, const void *))
{
    if (n <= 1)
        return;
    char *first = base, *pivot = first + (n - 1) * width, *edge = first;
    swap(first + rand() % n * width, pivot, width);
    for (char *p = first; p < pivot; p += width)
        if (less(p, pivot)) {
            swap(p, edge, width);
            edge += width;
        }
    swap(edge, pivot, width);
    quick(first, (edge - first) / width, width, less);
    quick(edge + width, (pivot - edge) / width, width, less);
}

static int earlier(const void *p, const void *q)
{
    const struct Item *a = p, *b = q;
    return a->odd != b->odd ? b->odd : a->odd ? a->value < b->value : a->value > b->value;
}

void mysort(int32_t array[], int32_t size)
{
    struct Item *items = malloc(size * sizeof(struct Item));
    for (int i = 0; i < size; i++) {
        items[i].odd = array[i] % 2 != 0;
        items[i].value = array[i];
    }
    quick(items, size, sizeof *items, earlier);
    for (int i = 0; i < size; i++)
        array[i] = items[i].value;
    free(items);
}

void myprint(int32_t array[], int32_t size)
{
    for (int i = 0; i < size; i++)
        printf("%s%" PRId32, i ? " " : "", array[i]);
    printf("\n");
}
