#include <stdio.h>

int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t-- > 0) {
        scanf("%d", &n);
        int is_prime = n > 1;
        for (int d = 2; d * d <= n; d++) {
            if (n % d == 0) is_prime = 0;
        }
        puts(is_prime ? "yes" : "no");
    }
    return 0;
}
