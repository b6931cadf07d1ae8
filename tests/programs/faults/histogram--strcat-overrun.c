// expect: pass|wrong|crash fault=bounds
// The last strcat has no room for the terminator.
#include <stdio.h>
#include <string.h>

struct chart {
    int tallest;
    int bar[5];
};

void draw(struct chart *c, int level)
{
    char row[10];
    row[0] = '\0';
    for (int s = 0; s < 5; s++)
        strcat(row, c->bar[s] >= level ? "* " : "  "); // <-
    *(strrchr(row, '*') + 1) = '\0';
    puts(row);
}

int main()
{
    int t, n, x;
    scanf("%d", &t);
    while (t--) {
        struct chart c;
        memset(c.bar, 0, sizeof(c.bar));
        c.tallest = 0;
        scanf("%d", &n);
        while (n--) {
            scanf("%d", &x);
            if (++c.bar[x - 1] > c.tallest)
                c.tallest = c.bar[x - 1];
        }
        for (int level = c.tallest; level >= 1; level--)
            draw(&c, level);
        puts("1 2 3 4 5");
    }
    return 0;
}
