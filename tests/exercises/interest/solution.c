#include <stdio.h>

int main(void) {
    double start, rate;
    int years;
    scanf("%lf %lf %d", &start, &rate, &years);
    double amount = start;
    for (int year = 0; year < years; year++) amount += amount * rate / 100;
    printf("%.4f\n", amount);
    return 0;
}
