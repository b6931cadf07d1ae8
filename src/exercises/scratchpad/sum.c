#include <stdio.h>

int main(void)
{
    int n, a[10];
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);

    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += a[i];
    printf("%d\n", sum);
    return 0;
}
