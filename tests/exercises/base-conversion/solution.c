#include <stdio.h>

int main(void) {
    int n, base, length = 0;
    char digits[32];
    scanf("%d %d", &n, &base);
    do {
        int digit = n % base;
        digits[length++] = digit < 10 ? '0' + digit : 'A' + digit - 10;
        n /= base;
    } while (n > 0);
    while (length > 0) putchar(digits[--length]);
    putchar('\n');
    return 0;
}
