// expect: pass
// Recursion inside a loop, with a chain of structs that live in the callers' frames; realloc from NULL.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Choice { int digit; const struct Choice *earlier; };

long power[10], *found;
int n, count;

void consider(const struct Choice *c, long sum)
{
    char text[24];
    signed char balance[10] = {0};
    if (snprintf(text, sizeof text, "%ld", sum) != n)
        return;
    for (char *p = text; c; c = c->earlier) {
        balance[c->digit]++;
        balance[*p++ - '0']--;
    }
    if (memcmp(balance, (char[10]){0}, sizeof balance) == 0) {
        found = realloc(found, ++count * sizeof(long));
        found[count - 1] = sum;
    }
}

void extend(const struct Choice *earlier, int left, long sum)
{
    if (left == 0)
        consider(earlier, sum);
    else
        for (int d = earlier ? earlier->digit : 0; d < 10; d++) {
            struct Choice here = {d, earlier};
            extend(&here, left - 1, sum + power[d]);
        }
}

long raised(int base, int times) { return times ? base * raised(base, times - 1) : 1; }

int ascending(const void *a, const void *b) { return (int)(*(const long *)a - *(const long *)b); }

int main(int argc, char *argv[])
{
    scanf("%d", &n);
    for (int d = 0; d < 10; d++)
        power[d] = raised(d, n);
    extend(NULL, n, 0);
    if (count > 1)
        qsort(found, count, sizeof(long), ascending);
    for (int i = 0; i < count; i++)
        printf("%ld\n", found[i]);
    free(found);
    return argv[argc] != NULL;
}
