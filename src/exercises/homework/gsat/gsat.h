#pragma once
#include <stdint.h>

#define STUDENT_NUMBER (HOW_MANY)
#define CHINESE (0)
#define ENGLISH (1)
#define MATH_A (2)
#define MATH_B (3)
#define SOCIAL (4)
#define SCIENCE (5)

__attribute__((weak)) int32_t score[HOW_MANY][6];

void __xiti_read_grades(int32_t *grades, int count);

__attribute__((constructor)) static void __xiti_fill_score(void)
{
    __xiti_read_grades(score[0], 6 * HOW_MANY);
}
