// expect: pass
// Three ways to put a 2-D array on the heap: separate rows, rows within one block, a pointer to rows.
#include <stdio.h>
#include <stdlib.h>

int main()
{
    int n = 4, i, j;
    int **a = (int **)malloc(n * sizeof(int *));
    int **b = (int **)malloc(n * sizeof(int *) + n * n * sizeof(int));
    long long (*sum)[4] = calloc(n, sizeof *sum);
    if (a == NULL || b == NULL || sum == NULL)
        exit(EXIT_FAILURE);
    for (i = 0; i < n; i++) {
        a[i] = (int *)malloc(n * sizeof(int));
        b[i] = (int *)(b + n) + i * n;
    }
    for (i = 0; i < n * n; i++)
        scanf("%d", *(a + i / n) + i % n);
    for (i = 0; i < n * n; i++)
        scanf("%d", &b[0][i]);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            sum[i][j] += a[i][j];
            (*(sum + i))[j] += j[b[i]];
        }
        free(a[i]);
        a[i] = NULL;
    }
    free(a[0]);
    free(a);
    free(b);
    printf("The sum of these two tables is >\n");
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            printf(j < 3 ? "%lld " : "%lld\n", sum[i][j]);
    free(sum);
    return 0;
}
