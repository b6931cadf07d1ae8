#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* One array in three places. Compile without optimisation. */
#define TYPE int32_t
#define COUNT 100000000

void as_local(void)
{
    TYPE in_frame[COUNT] = {0};
    printf("local: %d\n", (int)in_frame[COUNT - 1]);
}

void as_static(void)
{
    static TYPE in_data[COUNT];
    printf("static: %d\n", (int)in_data[COUNT - 1]);
}

void on_heap(void)
{
    TYPE *block = calloc(COUNT, sizeof(TYPE));
    if (block == NULL)
        return;
    printf("heap: %d\n", (int)block[COUNT - 1]);
    free(block);
}

int main(void)
{
    /* Unbuffered, so that a crash loses nothing printed. */
    setvbuf(stdout, NULL, _IONBF, 0);
    as_static();
    on_heap();
    as_local();
    return 0;
}
