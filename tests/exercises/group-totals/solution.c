#include <stdio.h>

int main(void) {
    int groups, n, rating, total = 0;
    scanf("%d", &groups);
    for (int group = 1; group <= groups; group++) {
        scanf("%d", &n);
        for (total = 0; n > 0; n--) {
            scanf("%d", &rating);
            total += rating;
        }
        printf("Case %d: %d\n", group, total);
    }
    return 0;
}
