#include <stdint.h>
#include <stdio.h>

/* Fills the array of gsat.h before main runs, so that one build serves every input of its size. */
void __xiti_read_grades(int32_t *grades, int count)
{
    for (int i = 0; i < count; i++)
        scanf("%d", &grades[i]);
}
