// expect: wrong|crash fault=scanf
// %f fills only half of a double.
#include <stdio.h>

const char NAME[12][4] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
int len[12] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

int is_leap(int y) { return y % 4 == 0 && (y % 100 != 0 || y % 400 == 0); }

int new_year(int year)
{
    return (year - 1 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400) % 7;
}

int main(void)
{
    double typed = 0;
    int month;
    scanf("%f%d", &typed, &month); // <-
    int year = (int)typed;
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
