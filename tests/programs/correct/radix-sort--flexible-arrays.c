// expect: pass
// Flexible array members grow and shrink with realloc, which also copies cells that were never set.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    size_t count, room;
    short item[];
} List;

static List *resize(List *list, size_t room)
{
    size_t count = list ? list->count : 0;
    List *moved = realloc(list, sizeof(List) + room * sizeof(short));
    if (!moved)
        abort();
    moved->count = count;
    moved->room = room;
    return moved;
}

static void push(List **list, short value)
{
    if ((*list)->count + 1 >= (*list)->room)
        *list = resize(*list, 2 * (*list)->room + 1);
    (*list)->item[(*list)->count++] = value;
}

int main(void)
{
    List *all = resize(NULL, 0), *bins[10];
    short value;
    while (scanf("%hd", &value) == 1)
        push(&all, value);
    all = resize(all, all->count);
    for (size_t pass = 1; pass <= 2; pass++) {
        for (int b = 0; b < 10; b++)
            bins[b] = calloc(1, sizeof(List));
        for (size_t i = 0; i < all->count; i++) {
            div_t digits = div(all->item[i], 10);
            push(&bins[pass == 1 ? digits.rem : digits.quot], all->item[i]);
        }
        short *out = all->item;
        for (int b = 0; b < 10; free(bins[b++]))
            for (size_t i = 0; i < bins[b]->count; i++)
                *out++ = bins[b]->item[i];
        printf("After pass %zu :\n", pass);
        for (short *p = all->item; p < out; p++)
            printf("%hd%c", *p, p + 1 < out ? ' ' : '\n');
    }
    free(all);
    return 0;
}
