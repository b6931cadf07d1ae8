#include <stdio.h>

int main(void) {
    long long result, next;
    char sign;
    scanf("%lld", &result);
    while (scanf(" %c %lld", &sign, &next) == 2) {
        if (sign == '/' && next == 0) return 1;
        switch (sign) {
        case '+': result += next; break;
        case '-': result -= next; break;
        case '*': result *= next; break;
        case '/': result /= next; break;
        }
    }
    printf("%lld\n", result);
    return 0;
}
