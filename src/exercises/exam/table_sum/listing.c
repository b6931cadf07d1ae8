#include <stdio.h>

#define SIZE 4

void read_table(int table[SIZE][SIZE])
{
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            scanf("%d", &table[row][column]);
}

int main(void)
{
    int a[SIZE][SIZE], b[SIZE][SIZE];
    long long sum[SIZE][SIZE];

    read_table(a);
    read_table(b);

    for (int i = 0; i < SIZE; i++)
        for (int j = 0; j < SIZE; j++)
            sum[i][j] = (long long)a[i][j] + b[i][j];

    printf("The sum of these two tables is >\n");
    for (int r = 0; r < SIZE; r++)
        for (int c = 0; c < SIZE; c++)
            printf("%lld%c", sum[r][c], c < SIZE - 1 ? ' ' : '\n');
    return 0;
}
