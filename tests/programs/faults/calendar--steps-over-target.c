// expect: timeout fault=loop
// Years are counted in twos and tested with !=, so an odd year is never met.
#include <stdio.h>

const char NAME[12][4] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
int len[12] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

int is_leap(int y) { return y % 4 == 0 && (y % 100 != 0 || y % 400 == 0); }

int new_year(int year)
{
    int col = 0;
    for (unsigned y = 1900; y != (unsigned)year; y += 2) // <-
        col = (col + 730 + is_leap(y)) % 7;
    return col;
}

int main(void)
{
    int year, month;
    scanf("%d%d", &year, &month);
    len[1] += is_leap(year);
    int col = new_year(year);
    for (int m = 0; m < month - 1; m++)
        col = (col + len[m]) % 7;
    printf("%s. %d\n", NAME[month - 1], year);
    printf("Mon Tue Wed Thu Fri Sat Sun\n---------------------------\n%*s", col * 4, "");
    for (int day = 1; day <= len[month - 1]; day++) {
        col++;
        printf("%3d%s", day, col % 7 == 0 || day == len[month - 1] ? "\n" : " ");
    }
    return 0;
}
