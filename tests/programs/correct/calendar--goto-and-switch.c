// expect: pass
// Jumps pass over declarations and into a loop; a switch falls through; some variables are set on one path.
#include <stdio.h>

int days_before(int month, int feb)
{
    int n = 0;
    switch (month) {
        int july;
    case 13: n += 31; case 12: n += 30; case 11: n += 31; case 10: n += 30; case 9: n += 31;
    case 8:
        july = 31;
        n += july;
    case 7: n += 30; case 6: n += 31; case 5: n += 30; case 4: n += 31; case 3: n += feb; case 2: n += 31;
    default:
        return n;
    }
}

int main()
{
    char *name[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    int year, month, feb, y = 1900, total = 0, day = 1, error;
again:
    if (scanf("%d %d", &year, &month) < 2) { error = 1; goto done; }
    if (month < 1 || month > 12) goto again;
next_year:
    feb = 28 + (y % 4 == 0) - (y % 100 == 0) + (y % 400 == 0);
    if (y++ < year) {
        total += days_before(13, feb);
        goto next_year;
    }
    total += days_before(month, feb);
    int last = days_before(month + 1, feb) - days_before(month, feb);
    printf("%s. %d\nMon Tue Wed Thu Fri Sat Sun\n---------------------------\n", name[month - 1], year);
    for (y = total % 7; y; y--) printf("    ");
    goto first;
    do {
        char cell[4];
        putchar(total % 7 ? ' ' : '\n');
first:
        sprintf(cell, "%3d", day % 100);
        fputs(cell, stdout);
        total++;
    } while (day++ < last);
    putchar('\n');
    return 0;
done:
    return error;
}
