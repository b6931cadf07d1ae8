// expect: pass
// Two functions in two files call each other, thousands deep, one of them through a pointer.
#include <stdio.h>
#include "days.h"

long through_year(int year)
{
    if (year < 1900)
        return 0;
    return before_year(year, through_year) + 365 + leap(year);
}

int main(void)
{
    int year, month;
    if (scanf("%d %d", &year, &month) != 2)
        return 1;
    long days = through_year(year - 1);
    for (int m = 1; m < month; m++)
        days += days_in(year, m);
    printf("%s. %d\n", names[month], year);
    puts("Mon Tue Wed Thu Fri Sat Sun");
    puts("---------------------------");
    for (long d = 1 - days % 7, last = days_in(year, month); d <= last; d++) {
        if (d < 1)
            printf("    ");
        else
            printf("%3ld%c", d, (days + d) % 7 == 0 || d == last ? '\n' : ' ');
    }
    return 0;
}
