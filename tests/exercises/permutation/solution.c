#include <stdio.h>

int main(void) {
    int n, value, inverse[101];
    scanf("%d", &n);
    for (int place = 1; place <= n; place++) {
        scanf("%d", &value);
        inverse[value] = place;
    }
    for (int i = 1; i <= n; i++) printf("%d%c", inverse[i], i < n ? ' ' : '\n');
    return 0;
}
