#include <stdio.h>

int main(void) {
    int n, m, a[50], b[50], i = 0, j = 0;
    scanf("%d %d", &n, &m);
    for (int k = 0; k < n; k++) scanf("%d", &a[k]);
    for (int k = 0; k < m; k++) scanf("%d", &b[k]);
    while (i < n && j < m) printf("%d\n", a[i] <= b[j] ? a[i++] : b[j++]);
    while (i < n) printf("%d\n", a[i++]);
    while (j < m) printf("%d\n", b[j++]);
    return 0;
}
