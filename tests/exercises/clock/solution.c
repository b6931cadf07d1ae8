#include <stdio.h>

int main(void) {
    int hour, minute, later;
    scanf("%d:%d %d", &hour, &minute, &later);
    int total = hour * 60 + minute + later;
    printf("%02d:%02d\n", total / 60 % 24, total % 60);
    return 0;
}
