#include <stdio.h>

int main(void)
{
    int year, month;

    scanf("%d %d", &year, &month);

    /* TODO */

    printf("Mon Tue Wed Thu Fri Sat Sun\n");
    printf("---------------------------\n");

    /* TODO */

    return 0;
}
