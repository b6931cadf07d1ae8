// expect: pass
// Clang reads the year first, and gcc the month.
// says: Two arguments of show
#include <stdio.h>

int next(void) { int n; scanf("%d", &n); return n; }
int leap(int y) { return y % 4 == 0 && y % 100 != 0 || y % 400 == 0; }
int length(int y, int m) { return m == 2 ? 28 + leap(y) : 30 + (m + m / 8) % 2; }

void show(int year, int month)
{
    int column = 0;
    for (int y = 1900; y < year; y++) column += 1 + leap(y);
    for (int m = 1; m < month; m++) column += length(year, m);
    printf("%.3s. %d\n", &"JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"[3 * month - 3], year);
    printf("Mon Tue Wed Thu Fri Sat Sun\n---------------------------\n%*s", column % 7 * 4, "");
    for (int day = 1; day <= length(year, month); day++)
        printf("%3d%c", day, ++column % 7 == 0 || day == length(year, month) ? '\n' : ' ');
}

int main(void) { show(next(), next()); }
