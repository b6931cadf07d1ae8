// expect: pass|wrong|crash fault=bounds
// The block has 16 bytes, not 16 cells.
#include <stdio.h>
#include <stdlib.h>

long long *new_table(void)
{
    long long *cells = calloc(16, 1);
    return cells;
}

long long cell(const long long *table, int row, int column)
{
    return table[row * 4 + column];
}

int main(void)
{
    long long *sum = new_table();
    for (int i = 0; i < 32; i++) {
        int x;
        scanf("%d", &x);
        sum[i % 16] += x; // <-
    }
    puts("The sum of these two tables is >");
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++)
            printf("%lld%c", cell(sum, r, c), c == 3 ? '\n' : ' ');
    }
    free(sum);
    return 0;
}
