#include <stdio.h>
#include "table.h"

long long totals[SIDE][SIDE];
const char heading[] = "The sum of these two tables is >";
int loaded;

static int cells[SIDE * SIDE];

static void step(int at)
{
    scanf("%d", &cells[at]);
    totals[at / SIDE][at % SIDE] += cells[at];
}

void load(void)
{
    for (int at = 0; at < SIDE * SIDE; at++)
        step(at);
    loaded++;
}
