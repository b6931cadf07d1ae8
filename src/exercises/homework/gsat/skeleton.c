#include <stdio.h>
#include "gsat.h" /* score[STUDENT_NUMBER][6] */

int main(void)
{
    printf("        CHINESE | ENGLISH | MATH_A  | "
           "MATH_B  | SOCIAL  | SCIENCE\n");

    /* TODO */

    return 0;
}
