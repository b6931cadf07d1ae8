#include <stdint.h>
#include <stdio.h>

int main(void)
{
    int32_t array[100000000] = {0};

    printf("%d\n", array[0]);
    return 0;
}
