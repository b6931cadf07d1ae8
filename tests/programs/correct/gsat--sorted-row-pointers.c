// expect: pass
// qsort orders pointers to the rows of the supplied array, with a comparator that reads a static.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include "gsat.h"

static int subject;

static int by_subject(const void *a, const void *b)
{
    return (*(const int32_t *const *)a)[subject] - (*(const int32_t *const *)b)[subject];
}

int main(void)
{
    const size_t n = sizeof score / sizeof score[0];
    const int32_t *row[STUDENT_NUMBER];
    const int top[] = {12, 25, 50, 75, 88};
    int8_t result[5][6];

    for (size_t i = 0; i < n; i++)
        row[i] = score[i];
    for (subject = CHINESE; subject <= SCIENCE; subject++) {
        qsort(row, n, sizeof *row, by_subject);
        for (int t = 0; t < 5; t++)
            result[t][subject] = row[(size_t)ceil(n * (100 - top[t]) / 100.0) - 1][subject];
    }
    printf("%15s | %-7s | %-7s | %-7s | %-7s | %s\n", "CHINESE", "ENGLISH", "MATH_A", "MATH_B", "SOCIAL",
           "SCIENCE");
    for (int t = 0; t < 5; t++) {
        printf("TOP %2d%%", top[t]);
        for (int s = 0; s < 6; s++)
            printf("%*hhd", s ? 10 : 6, result[t][s]);
        putchar('\n');
    }
    return 0;
}
