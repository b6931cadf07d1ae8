// expect: pass
// Pointers one past the end, walks backwards, overlapping memmove, and copies of no bytes at the very end.
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "mysort.h"

static long long rank(int32_t v) { return v % 2 ? (1LL << 33) + v : -(long long)v; }

void mysort(int32_t *array, int32_t size)
{
    if (size < 1)
        return;
    int32_t *begin = malloc(size * sizeof *begin), *limit = &begin[size], *end = begin;
    for (const int32_t *from = array + size; from != array;) {
        int32_t v = *--from, *at = end;
        while (at > begin && rank(at[-1]) > rank(v))
            at--;
        ptrdiff_t tail = end++ - at;
        memmove(at + 1, at, tail * sizeof *at);
        *at = v;
    }
    uintptr_t kept = (uintptr_t)limit;
    int32_t *back = (int32_t *)kept;
    for (int32_t i = -size; i < 0; i++)
        (array + size)[i] = back[i];
    free(limit - size);
}

void myprint(int32_t *array, int32_t size)
{
    for (int32_t *p = array, *end = array + size; p < end; p++)
        fprintf(stdout, &" %d"[p == array], *p);
    fputc('\n', stdout);
}
