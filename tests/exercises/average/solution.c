#include <stdio.h>

int main(void) {
    int score, sum = 0, count = 0;
    while (scanf("%d,", &score) == 1) {
        sum += score;
        count++;
    }
    printf("%.3f\n", (double)sum / count);
    return 0;
}
