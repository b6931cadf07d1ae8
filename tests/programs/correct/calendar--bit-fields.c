// expect: pass
// Bit-fields are set one at a time in fresh memory, next to others that are never set.
#include <stdbool.h>
#include <stdio.h>

struct Date {
    unsigned year : 14, month : 4, spare : 5;
    bool leap : 1;
    signed column : 4;
};

struct Day { unsigned char number : 5, holiday : 1, ends_line : 1; };

static const struct { char name[4]; unsigned days : 5; } months[] = {
    [1] = {"JAN", 31}, {"FEB", 28}, {"MAR", 31}, {"APR", 30}, {"MAY", 31}, {"JUN", 30},
    [7] = {"JUL", 31}, {"AUG", 31}, {"SEP", 30}, {"OCT", 31}, {"NOV", 30}, {.days = 31, .name = "DEC"},
};

int days_of(struct Date d) { return months[d.month].days + (d.month == 2 && d.leap); }

int main(void)
{
    unsigned y, m;
    struct Date d;
    struct Day page[31];

    scanf("%u %u", &y, &m);
    d.year = y;
    d.leap = !(y & 3) && (y % 25 || !(y & 15));
    y--;
    d.column = (y + y / 4 - y / 100 + y / 400) % 7;
    for (d.month = 1; d.month < m; d.month++)
        d.column = (d.column + days_of(d)) % 7;
    for (int i = 0; i < days_of(d); i++) {
        page[i].number = i + 1;
        page[i].ends_line = (d.column + i) % 7 == 6;
    }
    page[days_of(d) - 1].ends_line |= 1;

    printf("%s. %d\nMon Tue Wed Thu Fri Sat Sun\n", months[d.month].name, d.year);
    printf("---------------------------\n");
    while (--d.column >= 0)
        printf("    ");
    for (int i = 0; i < days_of(d); i++)
        printf("%3d%c", page[i].number, page[i].ends_line ? '\n' : ' ');
    return 0;
}
