// expect: pass
// Scan sets, %n, %*c, widths and precisions; %.3s and strncpy read arrays that have no terminator.
#include <stdio.h>
#include <string.h>

int main(void)
{
    const char month_name[12][3] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                    "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    const char *weekday[] = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    const int shift[] = {0, 3, 2, 5, 0, 3, 5, 1, 4, 6, 2, 4};
    char line[80], digits[5], title[5], rule[27], week[29];
    int year, month, used;

    scanf("%79[^\n]%*c", line);
    sscanf(line, " %4[0-9]%n", digits, &used);
    sscanf(digits, "%d", &year);
    sscanf(line + used, "%2d", &month);

    strncpy(title, month_name[month - 1], 3);
    title[3] = '\0';
    printf("%-5s%s\n", strcat(title, "."), digits);
    for (int i = 0; i < 6; i++)
        printf("%-4.3s", weekday[i]);
    memset(rule, '-', sizeof rule);
    printf("%.3s\n%.*s\n", (char[3]){'S', 'u', 'n'}, (int)sizeof rule, rule);

    int y = year - (month < 3);
    int column = (y + y / 4 - y / 100 + y / 400 + shift[month - 1]) % 7;
    int last = month != 2 ? 31 - (month - 1) % 7 % 2 : year % 4 || (!(year % 100) && year % 400) ? 28 : 29;
    int at = sprintf(week, "%*s", column * 4, "");
    for (int day = 1; day <= last; day++) {
        at += snprintf(week + at, sizeof week - at, "%*d%c", 3, day, ' ');
        if (at == 28 || day == last) {
            printf("%.*s\n", at - 1, week);
            at = 0;
        }
    }
    return 0;
}
