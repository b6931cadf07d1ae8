// expect: pass
// Shifts up to the last legal bit, a hash that wraps, and narrowing conversions; main calls itself.
#include <stdint.h>
#include <stdio.h>

static uint64_t suits[3]; /* four bits a rank */
static int tiles;

static uint32_t hash(uint64_t v) { return (uint32_t)(v * 0x9E3779B97F4A7C15u >> 32) | 1u << 31; }

static int is_meld(uint64_t v)
{
    while (v && !(v & 15))
        v >>= 4;
    return (hash(v) == hash(3) && v == 3) || v == 0x111;
}

static int wins(void)
{
    int won = 0;
    for (int8_t s = 0; s < 3; s++)
        for (uint64_t two = 1ULL << 33; two; two >>= 4) {
            if (suits[s] / (two >> 1) % 16 < 2)
                continue;
            suits[s] += -two;
            won |= !suits[0] + !suits[1] + !suits[2] == 2 && is_meld(suits[0] | suits[1] | suits[2]);
            suits[s] += two;
        }
    return won;
}

int main(void)
{
    short rank;
    char suit[2];
    if (tiles++ < 4 && scanf("%1hd%1[TBW]", &rank, suit) == 2) {
        suits[*suit == 'T' ? 0 : *suit == 'B' ? 1 : 2] += 1LL << 4 * (rank - 1);
        return main();
    }
    int32_t shown = INT32_MIN;
    for (int t = 0; t < 27; t++) {
        int shift = t % 9 * 4;
        suits[t / 9] += 1LL << shift;
        if (((uint8_t)(suits[t / 9] >> shift) & 15) < 5 && wins()) {
            printf("%d%c.", t % 9 + 1, "TBW"[t / 9]);
            shown |= 1 << (30 - t);
        }
        suits[t / 9] -= 1LL << shift;
    }
    puts(shown == INT32_MIN ? "No jiaor" : "");
    return 0;
}
