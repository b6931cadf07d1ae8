#include <stdint.h>
#include <stdio.h>
#include "gsat.h"

/* The grade at percentile p of one column, or -1 if nobody sat. */
int standard(int column, int p)
{
    int count[16] = {0}, n = 0;
    for (int i = 0; i < STUDENT_NUMBER; i++) {
        int grade = score[i][column];
        if (grade >= 0) { /* write an absence as -1 */
            count[grade]++;
            n++;
        }
    }
    if (n == 0)
        return -1;

    /* Adding 99 before dividing rounds up, with no double. */
    int rank = (n * p + 99) / 100;

    int cut = 0, seen = count[0];
    while (seen < rank)
        seen += count[++cut];
    return cut;
}

int main(void)
{
    int columns[6] = {CHINESE, ENGLISH, MATH_A,
                      MATH_B, SOCIAL, SCIENCE};
    int percentiles[5] = {88, 75, 50, 25, 12};

    printf("        CHINESE | ENGLISH | MATH_A  | ");
    printf("MATH_B  | SOCIAL  | SCIENCE\n");
    for (int row = 0; row < 5; row++) {
        printf("TOP %d%%", 100 - percentiles[row]);
        for (int s = 0; s < 6; s++) {
            int result = standard(columns[s], percentiles[row]);
            int width = s == 0 ? 6 : 10;
            if (result < 0)
                printf("%*s", width, "-");
            else
                printf("%*d", width, result);
        }
        printf("\n");
    }
    return 0;
}
