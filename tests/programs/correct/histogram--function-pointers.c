// expect: pass
// Function pointers (to library functions too), void pointers, compound literals and designators.
#include <stdio.h>
#include <stdlib.h>

struct Chart { int bar[6], top, owed; };
typedef void Action(void *);

static void blank(void *chart) { ((struct Chart *)chart)->owed += 2; }

static void star(void *data)
{
    struct Chart *chart = data;
    printf("%*c", chart->owed + 1, '*');
    chart->owed = 1;
}

static Action *choose(int lit)
{
    static Action *const table[] = {[1] = star, [0] = blank};
    return table[lit];
}

static int number(int *into) { return scanf("%d", into) == 1 ? *into : 0; }

int main(void)
{
    struct { void *(*take)(size_t); Action *give; int (*line)(const char *); } lib = {malloc, free, puts};
    for (int g = number(&(int){0}); g; g--) {
        struct Chart *chart = lib.take(sizeof *chart);
        *chart = (struct Chart){.top = 1};
        for (int n = number((int[1]){0}); n; n--) {
            int *bar = &chart->bar[number(&(int){0})];
            if (++*bar > chart->top)
                chart->top = *bar;
        }
        for (; chart->top; chart->top--, chart->owed = 0) {
            for (const int *s = (const int[]){1, 2, 3, 4, 5, 0}; *s; s++)
                (*choose(chart->bar[*s] >= chart->top))(chart);
            lib.line("");
        }
        lib.line("1 2 3 4 5");
        lib.give(chart);
    }
    return 0;
}
