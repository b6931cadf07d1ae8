/* A right answer to riichi-yaku, written from the rules alone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EAST = 28, WHITE = 32, YAKUMAN = 100 };

static struct yaku { const char *name; int value; } found[40];
static int found_count;
static int count[35], runs[35], sets[35];
static int pair, winner, seat, prevailing, is_open, kans, concealed, run_count, set_count;

static void unreasonable(void)
{
    printf("The Score is...\n    Unreasonable case\nTotal: 0 Han\n");
    exit(0);
}

static int number(int least, int most)
{
    int value;
    if (scanf("%d", &value) != 1 || value < least || value > most)
        unreasonable();
    return value;
}

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
static int rank(int tile) { return (tile - 1) % 9 + 1; }
static int is_honour(int tile) { return tile >= EAST; }
static int is_terminal(int tile) { return tile < EAST && (rank(tile) == 1 || rank(tile) == 9); }
static int is_outside(int tile) { return is_honour(tile) || is_terminal(tile); }
static int is_simple(int tile) { return !is_outside(tile); }
static int is_green(int tile) { return tile == 33 || (tile >= 11 && tile <= 13) || tile == 15 || tile == 17; }

static int tiles_that(int (*test)(int))
{
    int total = 0;
    for (int tile = 1; tile <= 34; tile++)
        total += test(tile) ? count[tile] : 0;
    return total;
}

static int all(int (*test)(int)) { return tiles_that(test) == 14 + kans; }

static void add(int holds, const char *name, int value)
{
    if (holds)
        found[found_count++] = (struct yaku){name, value};
}

static int read_meld(int tiles[14])
{
    int size = 0;
    for (int tile; (tile = number(0, 34)) != 0; tiles[size++] = tile)
        if (size == 14 || ++count[tile] > 4)
            unreasonable();
    qsort(tiles, size, sizeof *tiles, ascending);
    return size;
}

/* Returns whether the hand is fourteen tiles with no groups. */
static int read_hand(void)
{
    for (int meld = 0; meld < 4; meld++) {
        int tiles[14], size = read_meld(tiles);
        if (size == 14 && meld == 0)
            return 1;
        int is_set = (size == 3 || size == 4) && tiles[0] == tiles[size - 1];
        int is_run = size == 3 && tiles[1] == tiles[0] + 1 && tiles[2] == tiles[0] + 2;
        if (!is_set && !(is_run && tiles[0] < EAST && rank(tiles[0]) <= 7))
            unreasonable();
        int open = number(0, 1);
        is_open |= open;
        kans += size == 4;
        concealed += is_set && !open;
        set_count += is_set;
        run_count += !is_set;
        (is_set ? sets : runs)[tiles[0]] += is_set ? size : 1;
    }
    pair = number(1, 34);
    if (number(1, 34) != pair || (count[pair] += 2) > 4)
        unreasonable();
    return 0;
}

static void score_fourteen(void)
{
    int pairs = 0, kinds = 0;
    for (int tile = 1; tile <= 34; tile++) {
        pairs += count[tile] == 2;
        kinds += count[tile] > 0;
    }
    int orphans = kinds == 13 && all(is_outside);
    if (pairs != 7 && !orphans)
        unreasonable();
    add(pairs == 7, "Seven pairs", 2);
    add(orphans && count[winner] == 1, "Thirteen orphans", YAKUMAN);
    add(orphans && count[winner] == 2, "Thirteen orphans 13 wait", 2 * YAKUMAN);
}

static void score_groups(void)
{
    int doubled = 0, colours = 0, triple = 0, straight = 0, two_sided = 0, outside = is_outside(pair);
    for (int tile = 1; tile <= 34; tile++) {
        doubled += runs[tile] / 2;
        colours |= tile <= 7 && runs[tile] && runs[tile + 9] && runs[tile + 18];
        triple |= tile <= 9 && sets[tile] && sets[tile + 9] && sets[tile + 18];
        straight |= tile < EAST && rank(tile) == 1 && runs[tile] && runs[tile + 3] && runs[tile + 6];
        two_sided |= runs[tile] && ((winner == tile && rank(tile) != 7) || (winner == tile + 2 && rank(tile) != 1));
        outside += sets[tile] && is_outside(tile);
        outside += rank(tile) == 1 || rank(tile) == 7 ? runs[tile] : 0;
    }
    int dragons = !!sets[32] + !!sets[33] + !!sets[34], winds = !!sets[28] + !!sets[29] + !!sets[30] + !!sets[31];
    int valued_pair = pair >= WHITE || pair == seat || pair == prevailing, honours = tiles_that(is_honour);
    add(!is_open && run_count == 4 && !valued_pair && two_sided, "No-points hand", 1);
    add(!is_open && doubled == 1, "One set of identical sequences", 1);
    add(!is_open && doubled == 2, "Two sets of identical sequences", 3);
    add(sets[32], "Honer: White", 1);
    add(sets[33], "Honer: Green", 1);
    add(sets[34], "Honer: Red", 1);
    add(sets[seat], "Honer: Player's wind", 1);
    add(sets[prevailing], "Honer: Prevailing wind", 1);
    add(colours, "Three colour straights", 2 - is_open);
    add(straight, "Straight", 2 - is_open);
    add(outside == 5 && run_count && honours, "Terminal or honor in each set", 2 - is_open);
    add(outside == 5 && run_count && !honours, "Terminal in each set", 3 - is_open);
    add(set_count == 4, "All triplets", 2);
    add(concealed == 3, "Three concealed triplets", 2);
    add(triple, "Three colour triplets", 2);
    add(kans == 3, "Three kans", 2);
    add(dragons == 2 && pair >= WHITE, "Little three dragons", 2);
    add(concealed == 4 && winner != pair, "Four concealed triplets", YAKUMAN);
    add(concealed == 4 && winner == pair, "Four concealed triplets single wait", 2 * YAKUMAN);
    add(dragons == 3, "Big three dragons", YAKUMAN);
    add(winds == 3 && pair >= EAST && pair < WHITE, "Little four winds", YAKUMAN);
    add(winds == 4, "Big four winds", 2 * YAKUMAN);
    add(kans == 4, "Four kans", YAKUMAN);
}

static void score_tiles(void)
{
    int suits = 0, honours = tiles_that(is_honour), gates = winner < EAST && !is_open && !kans;
    for (int tile = 1; tile < EAST; tile++)
        suits |= count[tile] ? 1 << (tile - 1) / 9 : 0;
    int one_suit = suits == 1 || suits == 2 || suits == 4;
    for (int r = 1; gates && r <= 9; r++)
        gates = one_suit && !honours && count[winner - rank(winner) + r] >= (r == 1 || r == 9 ? 3 : 1);
    add(all(is_simple), "All simples", 1);
    add(all(is_outside), "All terminals and honors", 2);
    add(one_suit && honours, "Half-flush", 3 - is_open);
    add(one_suit && !honours, "Flush", 6 - is_open);
    add(gates && count[winner] % 2 == 1, "Nine gates", YAKUMAN);
    add(gates && count[winner] % 2 == 0, "Nine gates nine wait", 2 * YAKUMAN);
    add(all(is_honour), "All honors", YAKUMAN);
    add(all(is_terminal), "All terminals", YAKUMAN);
    add(all(is_green), "All green", YAKUMAN);
}

static int by_value(const void *one, const void *other)
{
    const struct yaku *a = one, *b = other;
    return a->value != b->value ? b->value - a->value : strcmp(a->name, b->name);
}

int main(void)
{
    int is_fourteen = read_hand();
    winner = number(1, 34);
    if (count[winner] == 0 || sets[winner] == 4)
        unreasonable();
    seat = EAST + number(0, 3);
    prevailing = EAST + number(0, 3);
    (is_fourteen ? score_fourteen : score_groups)();
    score_tiles();

    qsort(found, found_count, sizeof *found, by_value);
    int unit = found[0].value >= YAKUMAN ? YAKUMAN : 1, total = 0;
    const char *word = unit == 1 ? "Han" : "Yakuman";
    printf("The Score is...\n%s", found_count ? "" : "    No Yaku\n");
    for (int i = 0; found[i].value >= unit; i++) {
        printf("    %s (%d %s)\n", found[i].name, found[i].value / unit, word);
        total += found[i].value / unit;
    }
    printf("Total: %d %s%s\n", total, word, unit == 1 && total >= 13 ? " (Kazoe-yakuman)" : "");
    return 0;
}
