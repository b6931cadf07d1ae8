// expect: pass
// qsort moves structs with padding and an unset field; bsearch looks in a table of string literals.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char text[3]; int code; char note; } Tile;

static const char *const SHAPES[] = {"000", "012"};

int by_code(const void *a, const void *b) { return ((const Tile *)a)->code - ((const Tile *)b)->code; }
int by_text(const void *key, const void *entry) { return strcmp(key, *(const char *const *)entry); }

int wins(const Tile hand[4], int code)
{
    Tile t[5];
    memcpy(t, hand, 4 * sizeof(Tile));
    t[4].code = code;
    qsort(t, 5, sizeof(Tile), by_code);
    if (t[0].code == t[4].code)
        return 0;
    for (int pair = 0; pair < 4; pair++) {
        if (t[pair].code != t[pair + 1].code)
            continue;
        char shape[4], *p = shape;
        for (int i = 0; i < 5; i++)
            if (i != pair && i != pair + 1)
                *p++ = '0' + t[i].code - t[pair == 0 ? 2 : 0].code;
        *p = 0;
        if (bsearch(shape, SHAPES, 2, sizeof SHAPES[0], by_text))
            return 1;
    }
    return 0;
}

int main(void)
{
    const char suits[] = "TBW";
    Tile hand[4];
    int found = 0;
    for (Tile *t = hand; t < hand + 4; t++) {
        scanf("%2s", t->text);
        t->code = (strchr(suits, t->text[1]) - suits) * 20 + atoi(t->text);
    }
    for (int s = 0; s < 3; s++)
        for (int r = 1; r <= 9; r++)
            if (wins(hand, s * 20 + r))
                found += printf("%d%c.", r, suits[s]);
    puts(found ? "" : "No jiaor");
    return 0;
}
