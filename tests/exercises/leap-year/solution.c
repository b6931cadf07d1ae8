#include <stdio.h>

int main(void) {
    int year;
    scanf("%d", &year);
    puts(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? "leap" : "common");
    return 0;
}
