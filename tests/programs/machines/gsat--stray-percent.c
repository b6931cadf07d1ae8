// expect: pass
// Linux gcc: a lone % before a tab starts no conversion, and glibc prints both as they stand.
#include <stdint.h>
#include <stdio.h>
#include "gsat.h"

int32_t grade_at(int32_t subject, int32_t percent)
{
    int32_t grade = -1, at_most = 0;
    while (at_most * 100 < STUDENT_NUMBER * percent) {
        grade++;
        for (int32_t i = 0; i < STUDENT_NUMBER; i++)
            at_most += score[i][subject] == grade;
    }
    return grade;
}

int main()
{
    int32_t top[5] = {12, 25, 50, 75, 88};
    printf("\tCHINESE | ENGLISH | MATH_A  | MATH_B  | SOCIAL  | SCIENCE\n");
    for (int32_t i = 0; i < 5; i++) {
        printf("TOP %d%\t", top[i]);
        for (int32_t s = CHINESE; s <= SCIENCE; s++)
            printf("%5d%s", grade_at(s, 100 - top[i]), s == SCIENCE ? "\n" : "     ");
    }
    return 0;
}
