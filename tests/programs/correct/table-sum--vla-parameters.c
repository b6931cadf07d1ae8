// expect: pass
// Variable-length arrays of one, two and three dimensions, as locals, parameters and typedefs.
#include <stdio.h>
#include <string.h>

static void fill(int rows, int cols, int m[rows][cols]);
static void add_row(int n, const int x[static n], const int y[static n], long long out[restrict n]);

int main(void)
{
    int rows = 4, cols = 4, tables = 2;
    int in[tables][rows][cols];
    typedef long long Row[cols];
    Row sum[rows];

    for (int t = 0; t < tables; t++)
        fill(rows, cols, in[t]);
    for (int r = 0; r < rows; r++) {
        long long line[cols + r];
        add_row(cols, in[0][r], in[1][r], line + r);
        memcpy(sum[r], &line[r], sizeof(Row));
    }
    printf("The sum of these two tables is >\n");
    for (Row *p = sum; p != sum + rows; p++)
        for (size_t c = 0; c < sizeof *p / sizeof **p; c++)
            printf("%lld%s", (*p)[c], c == 3 ? "\n" : " ");
    return 0;
}

static void fill(int rows, int cols, int m[rows][cols])
{
    for (int r = 0; r < rows; r++)
        for (int *p = m[r]; p < &m[r][cols]; p++)
            scanf("%d", p);
}

static void add_row(int n, const int x[static n], const int y[static n], long long out[restrict n])
{
    while (n--)
        out[n] = (long long)x[n] + y[n];
}
