// expect: pass
// The library fills memory and returns its own: mktime, gmtime, strftime, time, strtol's end and errno.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char line[64], name[4], *end;
    time_t now;
    time(&now);
    srand((unsigned)now);
    if (!fgets(line, sizeof line, stdin))
        return 1;
    errno = 0;
    long year = strtol(line, &end, 10);
    long month = strtol(end, &end, 10);
    assert(errno == 0 && (*end == '\0' || isspace((unsigned char)*end)));

    /* The calendar repeats every 400 years. Day 0 of a month is the last day of the one before. */
    struct tm first = {.tm_year = 100 + year % 400, .tm_mon = month - 1, .tm_mday = 1, .tm_hour = 12};
    struct tm last = first;
    last.tm_mon++;
    last.tm_mday = 0;
    mktime(&first);
    mktime(&last);
    assert(gmtime(&now)->tm_mon < 12);
    strftime(name, sizeof name, "%b", &first);
    for (char *p = name; *p; p++)
        *p = toupper((unsigned char)*p);

    int column = (first.tm_wday + 6) % 7;
    printf("%s. %ld\nMon Tue Wed Thu Fri Sat Sun\n---------------------------\n", name, year);
    for (int day = 1; day <= last.tm_mday; day++, column++) {
        printf("%*d", day == 1 ? 4 * column + 3 : column % 7 ? 4 : 3, day);
        if (column % 7 == 6 || day == last.tm_mday)
            putchar('\n');
    }
    return 0;
}
