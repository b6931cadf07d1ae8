#include <stdio.h>

int main(void) {
    int year, month, day, days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    scanf("%d-%d-%d", &year, &month, &day);
    int is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    if (day > days[month - 1] + (is_leap && month == 2)) return 1;
    for (int i = 0; i < month - 1; i++) day += days[i];
    printf("%d\n", day + (is_leap && month > 2));
    return 0;
}
