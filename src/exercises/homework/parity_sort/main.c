#include <stdint.h>
#include <stdio.h>

#define MOST 1000000

void mysort(int32_t array[], int32_t size);
void myprint(int32_t array[], int32_t size);

int main(void)
{
    static int32_t array[MOST];
    int32_t size = 0;

    while (size < MOST && scanf("%d", &array[size]) == 1)
        size++;
    mysort(array, size);
    myprint(array, size);
    return 0;
}
