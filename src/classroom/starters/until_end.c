#include <stdio.h>

int main(void) {
    int start, end;
    while (scanf("%d %d", &start, &end) == 2) {
        int hours = end - start;
        if (hours < 0) {
            hours += 24;
        }
        printf("%d\n", hours);
    }
    return 0;
}
