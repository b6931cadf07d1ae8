// expect: pass
// Floating point: %lf and %f, math.h, results through pointers, and a division by 0.0 that gives infinity.
#include <math.h>
#include <stdio.h>

double julian(double y, double m)
{
    if (m <= 2) {
        y -= 1;
        m += 12;
    }
    double century;
    modf(y / 100, &century);
    return floor(365.25 * (y + 4716)) + trunc(30.6001 * (m + 1)) - century + floor(century / 4) - 1521.5;
}

int main(void)
{
    static char names[][4] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                              "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    double year;
    float month;
    int exponent;
    scanf("%lf %f", &year, &month);

    double start = julian(year, month);
    long double length = julian(year, month + 1) - start;
    double half = frexp(sqrt(pow(2, 2)), &exponent);
    double column = fmod(start + half, 7.0);

    printf("%s. %.0f\n", names[lroundf(month) - 1], year);
    printf("Mon Tue Wed Thu Fri Sat Sun\n---------------------------\n");
    printf("%*s", (int)ldexp(column, exponent), "");
    for (double day = 1; day <= length; day++) {
        int sunday = isinf(1 / fmod(column + day, 7));
        printf("%3g%c", day, sunday || fabsl(day - length) < 1e-9 ? '\n' : ' ');
    }
    return 0;
}
