// expect: pass|wrong|crash fault=bounds
// qsort is given the size in bytes as the number of elements.
#include <stdio.h>
#include <stdlib.h>

struct entry { int key, value; };

int by_key(const void *a, const void *b)
{
    return ((const struct entry *)a)->key - ((const struct entry *)b)->key;
}

int digit(int number, int pass)
{
    while (pass > 1) {
        number /= 10;
        pass--;
    }
    return number % 10;
}

int main(void)
{
    struct entry list[5];
    for (int i = 0; i < 5; i++)
        scanf("%d", &list[i].value);
    for (int pass = 1; pass <= 2; pass++) {
        for (int i = 0; i < 5; i++)
            list[i].key = digit(list[i].value, pass) * 5 + i;
        qsort(list, sizeof list, sizeof list[0], by_key); // <-
        printf("After pass %d :\n", pass);
        for (int i = 0; i < 5; i++)
            printf("%d%c", list[i].value, i == 4 ? '\n' : ' ');
    }
    return 0;
}
