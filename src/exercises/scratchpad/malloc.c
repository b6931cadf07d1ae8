#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int n;
    scanf("%d", &n);
    int *a = malloc(n * sizeof *a);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);

    for (int *p = a + n; p > a; p--)
        printf("%d\n", p[-1]);
    free(a);
    a = NULL;
    return 0;
}
