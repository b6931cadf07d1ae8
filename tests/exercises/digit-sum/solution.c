#include <stdio.h>
#include <stdlib.h>

int main(void) {
    long long n;
    int sum = 0;
    scanf("%lld", &n);
    for (n = llabs(n); n > 0; n /= 10) sum += n % 10;
    printf("%d\n", sum);
    return 0;
}
