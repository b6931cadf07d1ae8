#include <stdio.h>

int main(void) {
    int score;
    while (scanf("%d", &score) == 1) {
        puts(score >= 90 ? "A" : score >= 80 ? "B" : score >= 70 ? "C" : score >= 60 ? "D" : "F");
    }
    return 0;
}
