// expect: pass|wrong|crash fault=scanf
// %lld writes eight bytes into an int.
#include <stdio.h>
#define N 4

void add_table(long long total[N][N])
{
    int value;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            scanf("%lld", &value); // <-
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
        for (int j = 0; j < N; j++)
            printf(j ? " %lld" : "%lld", sum[i][j]);
        printf("\n");
    }
    return 0;
}
