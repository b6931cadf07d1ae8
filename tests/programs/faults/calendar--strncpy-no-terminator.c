// expect: pass|wrong|crash fault=bounds
// strncpy copies three letters and no terminator, so the fourth char is never set.
#include <stdio.h>
#include <string.h>

char *names[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};

int leap(int y)
{
    if (y % 400 == 0)
        return 1;
    if (y % 4 == 0 && y % 100 != 0)
        return 1;
    return 0;
}

int days_in(int y, int m)
{
    if (m == 2)
        return 28 + leap(y);
    return m == 4 || m == 6 || m == 9 || m == 11 ? 30 : 31;
}

int main()
{
    int year, month;
    int start = 0;
    char name[4], title[10];
    scanf("%d %d", &year, &month);
    for (int y = 1900; y < year; y++)
        start += 365 + leap(y);
    for (int m = 1; m < month; m++)
        start += days_in(year, m);
    start %= 7;

    strncpy(name, names[month - 1], 3);
    sprintf(title, "%s. %d", name, year); // <-
    printf("%s\nMon Tue Wed Thu Fri Sat Sun\n---------------------------\n", title);
    for (int i = 0; i < start; i++)
        printf("    ");
    for (int d = 1; d <= days_in(year, month); d++)
        printf("%3d%c", d, (start + d) % 7 == 0 || d == days_in(year, month) ? '\n' : ' ');
    return 0;
}
