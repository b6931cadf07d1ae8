#include <stdint.h>
#include <stdio.h>
#include "mysort.h"

int main(void)
{
    int32_t a[3];
    scanf("%d,%d,%d", a, a + 1, a + 2);
    mysort(a, 3);
    myprint(a, 3);
}
