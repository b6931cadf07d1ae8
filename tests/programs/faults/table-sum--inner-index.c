// expect: wrong|crash fault=bounds
// Columns are counted from 1, so the inner index leaves its row while the address stays in the array.
#include <stdio.h>
#define N 4

void add_table(long long total[N][N])
{
    int value;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            scanf("%d", &value);
            total[i][j] += value;
        }
}

int main(void)
{
    long long sum[N][N] = {{0}};
    add_table(sum);
    add_table(sum);
    printf("The sum of these two tables is >\n");
    for (int i = 0; i < N; i++) {
        for (int j = 1; j <= N; j++)
            printf(j > 1 ? " %lld" : "%lld", sum[i][j]); // <-
        printf("\n");
    }
    return 0;
}
