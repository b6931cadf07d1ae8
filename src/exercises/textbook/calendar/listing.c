#include <assert.h>
#include <stdio.h>

const char *NAMES[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                       "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
const int LENGTHS[] = {31, 28, 31, 30, 31, 30,
                       31, 31, 30, 31, 30, 31};

int is_leap(int year)
{
    return (year % 4 == 0 && year % 100 != 0) || year % 400 == 0;
}

int month_length(int year, int month)
{
    return LENGTHS[month - 1] + (month == 2 && is_leap(year));
}

/* Both methods give the weekday of the 1st, with Monday as 0. */
int by_counting(int year, int month)
{
    int days = 0;
    for (int y = 1900; y < year; y++)
        days += 365 + is_leap(y);
    for (int y = year; y < 1900; y++)
        days -= 365 + is_leap(y);
    for (int m = 1; m < month; m++)
        days += month_length(year, m);
    return (days % 7 + 7) % 7;
}

int by_zeller(int year, int m)
{
    if (m < 3) {
        m += 12;
        year--;
    }
    int j = year / 100, k = year % 100;
    int sum = 1 + 13 * (m + 1) / 5 + k + k / 4 + j / 4 + 5 * j;
    int h = sum % 7; /* Saturday is 0 */
    return (h + 5) % 7;
}

int main(void)
{
    int year, month;
    scanf("%d %d", &year, &month);

    int first = by_counting(year, month);
    assert(first == by_zeller(year, month));
    int length = month_length(year, month);

    printf("%s. %d\n", NAMES[month - 1], year);
    printf("Mon Tue Wed Thu Fri Sat Sun\n");
    printf("---------------------------\n");
    for (int blank = 0; blank < first; blank++)
        printf("    ");
    for (int day = 1; day <= length; day++) {
        int column = (first + day - 1) % 7;
        printf("%3d", day);
        putchar(column == 6 || day == length ? '\n' : ' ');
    }
    return 0;
}
