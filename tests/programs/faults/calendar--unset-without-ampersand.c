// expect: crash fault=scanf
// says: &month
// The variable is unset too, but that only follows from the missing &.
#include <stdio.h>

int main(void)
{
    int year, month;
    scanf("%d %d", &year, month); // <-
    printf("%d %d\n", month, year);
    return 0;
}
