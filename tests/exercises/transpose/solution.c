#include <stdio.h>

int main(void) {
    int n, m, a[100] = {0};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i]);
    for (int column = 0; column < m; column++) {
        for (int row = 0; row < n; row++) printf("%d%c", a[row * m + column], row + 1 < n ? ' ' : '\n');
    }
    return 0;
}
