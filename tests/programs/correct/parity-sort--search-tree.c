// expect: pass
// A search tree is built, walked and freed by recursion; a sorted input makes it a chain.
#include <stdio.h>
#include <stdlib.h>
#include "mysort.h"

typedef struct Tree { int32_t key; struct Tree *child[2]; } Tree;

static Tree *insert(Tree *t, int32_t key)
{
    if (t == NULL) {
        t = calloc(1, sizeof(Tree));
        t->key = key;
    } else {
        t->child[key > t->key] = insert(t->child[key > t->key], key);
    }
    return t;
}

static int32_t *drain(Tree *t, int first, int32_t *out)
{
    if (!t)
        return out;
    Tree kept = *t;
    free(t);
    out = drain(kept.child[first], first, out);
    *out = kept.key;
    return drain(kept.child[!first], first, out + 1);
}

void mysort(int32_t array[], int32_t size)
{
    Tree *root[2] = {0};
    for (int32_t i = 0; i < size; i++)
        root[array[i] & 1] = insert(root[array[i] & 1], array[i]);
    drain(root[1], 0, drain(root[0], 1, array));
}

void myprint(int32_t array[], int32_t size)
{
    if (size <= 0) {
        putchar('\n');
        return;
    }
    printf(size > 1 ? "%d " : "%d", *array);
    myprint(array + 1, size - 1);
}
