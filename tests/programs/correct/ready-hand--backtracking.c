// expect: pass
// Mutual recursion with structs by value, early returns from loops, and exit from deep inside.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

struct Hand { char count[3][12]; short left; };

bool search(struct Hand h, bool has_pair);

bool take(struct Hand h, int s, int r, int step, int n, bool has_pair)
{
    if (n == 0)
        return search(h, has_pair);
    if (h.count[s][r]-- == 0)
        return false;
    h.left--;
    return take(h, s, r + step, step, n - 1, has_pair);
}

bool search(struct Hand h, bool has_pair)
{
    for (int s = 0; s < 3 && h.left; s++)
        for (int r = 1; r <= 9; r++)
            if (h.count[s][r])
                return (!has_pair && take(h, s, r, 0, 2, true)) || take(h, s, r, 0, 3, has_pair) ||
                       take(h, s, r, 1, 3, has_pair);
    return has_pair;
}

void try_from(struct Hand *h, int tile)
{
    static int found;
    if (tile == 27) {
        printf(found ? "\n" : "No jiaor\n");
        exit(0);
    }
    char *slot = &h->count[tile / 9][tile % 9 + 1];
    if (++*slot <= 4 && search(*h, false))
        found = printf("%d%c.", tile % 9 + 1, "TBW"[tile / 9]);
    --*slot;
    try_from(h, tile + 1);
    return;
}

int main(void)
{
    struct Hand h = {.left = 5};
    char tile[2];
    while (scanf(" %2c", tile) == 1)
        h.count[(tile[1] == 'B') + 2 * (tile[1] == 'W')][tile[0] - '0']++;
    try_from(&h, 0);
}
