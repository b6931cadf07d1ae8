#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST 1000000

void mysort(int32_t array[], int32_t size);
void myprint(int32_t array[], int32_t size);

int main(void)
{
    int32_t size = 0, room = 16, *numbers = (int32_t *)malloc(room * sizeof *numbers);
    while (size < MOST && scanf("%d", &numbers[size]) == 1)
        if (++size == room)
            numbers = (int32_t *)realloc(numbers, (room *= 2) * sizeof *numbers);

    /* It has no room to spare, so that an index past either end is noticed. */
    int32_t *array = (int32_t *)malloc(size * sizeof *array);
    for (int32_t i = 0; i < size; i++)
        array[i] = numbers[i];

    /* Xiti also asks for each function alone. */
    const char *part = getenv("XITI_PART");
    if (part)
        fprintf(stderr, "XITI_PART=%s\n", part);
    if (!part || strcmp(part, "mysort") == 0)
        mysort(array, size);
    if (!part || strcmp(part, "myprint") == 0)
        myprint(array, size);
    else
        for (int32_t i = 0; i < size; i++)
            printf("%d%c", array[i], i + 1 < size ? ' ' : '\n');
    free(array);
    free(numbers);
    return 0;
}
