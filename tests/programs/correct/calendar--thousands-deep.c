// expect: pass
// Recursion goes up to 8,100 calls deep, returns a struct, and writes to a caller's local.
#include <stdio.h>

struct Year { char leap; int first; };

struct Year describe(int year, int *depth)
{
    struct Year now = {year % 400 == 0 || (year % 4 == 0 && year % 100 != 0), 0};
    int below;
    if (year == 1900) {
        *depth = 0;
        return now;
    }
    struct Year last = describe(year - 1, &below);
    now.first = (last.first + 365 + last.leap) % 7;
    *depth = below + 1;
    return now;
}

int length(int m, int leap) { return m == 2 ? 28 + leap : 30 + (m + m / 8) % 2; }

int before(int m, int leap) { return m == 1 ? 0 : length(m - 1, leap) + before(m - 1, leap); }

void days(int day, int last, int column)
{
    if (day > last)
        return;
    printf("%3d%c", day, column == 6 || day == last ? '\n' : ' ');
    days(day + 1, last, (column + 1) % 7);
}

int main(void)
{
    int y, m, depth;
    scanf("%d%d", &y, &m);
    struct Year year = describe(y, &depth);
    int column = (year.first + before(m, year.leap)) % 7;
    printf("%.3s. %d\n", &"JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"[3 * m - 3], 1900 + depth);
    printf("Mon Tue Wed Thu Fri Sat Sun\n---------------------------\n%*s", 4 * column, "");
    days(1, length(m, year.leap), column);
    return 0;
}
