// expect: crash
// An array too large for the stack names its line.
// says: table needs 12000000 bytes
#include <stdio.h>

int first(void)
{
    int table[3000][1000]; // <-
    table[0][0] = 0;
    return table[0][0];
}

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    sum[0] += first();
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
