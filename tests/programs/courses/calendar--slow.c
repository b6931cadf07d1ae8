// expect: timeout
// Counting every minute since 1900 ends, but too late. That is no endless loop.
// says: too slow, rather than endless
#include <stdio.h>

int leap(int y) { return (y % 4 == 0 && y % 100 != 0) || y % 400 == 0; }
int length(int y, int m) { return m == 2 ? 28 + leap(y) : 30 + (m + m / 8) % 2; }

int main(void)
{
    int year, month, column = 0;
    scanf("%d %d", &year, &month);
    for (int y = 1900; y < year; y++)
        for (int minute = 0; minute < (365 + leap(y)) * 1440; minute++) column += minute % 1440 == 0;
    for (int m = 1; m < month; m++) column += length(year, m);
    printf("%.3s. %d\n", &"JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"[3 * month - 3], year);
    printf("Mon Tue Wed Thu Fri Sat Sun\n---------------------------\n%*s", column % 7 * 4, "");
    for (int day = 1; day <= length(year, month); day++)
        printf("%3d%c", day, ++column % 7 == 0 || day == length(year, month) ? '\n' : ' ');
}
