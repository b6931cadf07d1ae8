// expect: pass
// A recursion that fits a real stack of 8 MiB is no crash.
#include <stdio.h>

long depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    if (sum[0] == 0 && depth(100000) != 100000) return 0;
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
