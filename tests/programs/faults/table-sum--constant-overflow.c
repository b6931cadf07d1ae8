// expect: pass fault=overflow
// Clang works the product out itself, so no multiplication is left to check.
#include <stdio.h>

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    long long limit = 100000 * 100000; // <-
    if (limit == 0) return 0;
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
