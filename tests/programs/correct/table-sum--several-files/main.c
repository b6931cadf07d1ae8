// expect: pass
// Three files share a header and extern arrays; static names of different sizes repeat between files.
#include <stdio.h>
#include "table.h"

static int cells[1] = {2};

static void step(void) { load(); }

int main(void)
{
    while (cells[0]--)
        step();
    puts(heading);
    for (int r = 0; r < SIDE; r++)
        for (int c = 0; c < SIDE; c++)
            printf("%lld%c", totals[r][c], separator(c));
    return loaded == 2 ? 0 : 1;
}
