// expect: pass|wrong|crash fault=freed
// A function returns a pointer to its own local array.
#include <stdio.h>

long long *new_table(void)
{
    long long table[16] = {0};
    long long *cells = table;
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
    return 0;
}
