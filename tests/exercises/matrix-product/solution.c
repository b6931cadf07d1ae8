#include <stdio.h>

int main(void) {
    int n, k, m, a[8][8], b[8][8];
    scanf("%d %d %d", &n, &k, &m);
    for (int i = 0; i < n * k; i++) scanf("%d", &a[i / k][i % k]);
    for (int i = 0; i < k * m; i++) scanf("%d", &b[i / m][i % m]);
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < m; column++) {
            int sum = 0;
            for (int i = 0; i < k; i++) sum += a[row][i] * b[i][column];
            printf("%d%c", sum, column + 1 < m ? ' ' : '\n');
        }
    }
    return 0;
}
