#include "stats.h"

int swaps;
static long rounds;

static void swap(int *a, int *b)
{
    static int calls = 0;
    int old = *a;
    *a = *b;
    *b = old;
    swaps = ++calls;
}

void sort(int items[], int count)
{
    for (int end = count - 1; end > 0; end--, rounds++)
        for (int j = 0; j < end; j++)
            if (items[j] > items[j + 1])
                swap(&items[j], &items[j + 1]);
}

struct summary summarise(const int *items, int count)
{
    struct summary found;
    long total = 0;
    found.least = items[0];
    found.most = items[0];
    for (int i = 0; i < count; i++) {
        found.most = larger(found.most, items[i]);
        total += items[i];
    }
    found.mean = (double)total / count;
    return found;
}
