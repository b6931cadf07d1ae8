#include <stdio.h>

int main(void)
{
    int f_degree;
    long long f[256];

    printf("Please enter f(x) degree: ");
    scanf("%d", &f_degree);
    printf("Please enter f(x) coefficients: ");
    for (int power = f_degree; power >= 0; power--)
        scanf("%lld", &f[power]);

    /* TODO */

    return 0;
}
