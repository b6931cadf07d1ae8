#include "days.h"

const char *const names[13] = {0, "JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                               "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};

int leap(int year) { return year % (year % 100 ? 4 : 400) == 0; }

int days_in(int year, int month)
{
    static const char extra[] = "-303232332323";
    return 28 + extra[month] - '0' + (month == 2 && leap(year));
}

/* Whole cycles of 400 years are taken at once, down to the year 4000. */
long before_year(int year, long (*count)(int))
{
    if (year > 4400)
        return count(year - 401) + 146097;
    return through_year(year - 1);
}
