#pragma once
#include <stdint.h>
#include <stdio.h>

#define STUDENT_NUMBER (HOW_MANY)
#define CHINESE (0)
#define ENGLISH (1)
#define MATH_A (2)
#define MATH_B (3)
#define SOCIAL (4)
#define SCIENCE (5)

__attribute__((weak)) int32_t score[HOW_MANY][6];

__attribute__((weak)) int xiti_grades_read;

/* Runs before main, so that one build serves every input with this many students. */
__attribute__((constructor)) static void xiti_read_grades(void)
{
    while (xiti_grades_read < 6 * STUDENT_NUMBER &&
           scanf("%d", &score[xiti_grades_read / 6][xiti_grades_read % 6]) == 1)
        xiti_grades_read++;
}
