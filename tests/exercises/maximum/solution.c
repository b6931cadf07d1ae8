#include <stdio.h>

int main(void) {
    int n, best = 0, place = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        int value;
        scanf("%d", &value);
        if (i == 1 || value > best) {
            best = value;
            place = i;
        }
    }
    printf("%d %d\n", best, place);
    return 0;
}
