#include <stdio.h>

int main(void) {
    int n, q, sums[1001] = {0};
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &sums[i]);
        sums[i] += sums[i - 1];
    }
    while (q-- > 0) {
        int l, r;
        scanf("%d %d", &l, &r);
        printf("%d\n", sums[r] - sums[l - 1]);
    }
    return 0;
}
