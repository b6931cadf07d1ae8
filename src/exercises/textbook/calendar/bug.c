#include <stdio.h>

const char *NAMES[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                       "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

int is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 1000 == 0);
}

int days_in(int year, int month)
{
    return DAYS[month - 1] + (month == 2 && is_leap(year));
}

int main(void)
{
    int year, month, days = 0;

    scanf("%d %d", &year, &month);
    for (int y = 1900; y < year; y++)
        days += 365 + is_leap(y);
    for (int m = 1; m < month; m++)
        days += days_in(year, m);

    printf("%s. %d\n", NAMES[month - 1], year);
    printf("Mon Tue Wed Thu Fri Sat Sun\n");
    printf("---------------------------\n");
    printf("%*s", 4 * (days % 7), "");
    int last = days_in(year, month);
    for (int day = 1; day <= last; day++) {
        int ends = (days + day) % 7 == 0 || day == last;
        printf("%3d%c", day, ends ? '\n' : ' ');
    }
    return 0;
}
