/* A right answer to xiangqi-checks, written from the rules alone. */
#include <stdio.h>
#include <stdlib.h>
#include "mychess.h"

static const char *NAMES[] = {"", "General", "Advisor", "Elephant", "Horse", "Chariot", "Cannon", "Soldier"};
static const int MOST[] = {0, 1, 2, 2, 2, 2, 2, 5};
static int32_t (*at)[9];

static int may_stand(int code, int i, int j)
{
    int row = code > 10 ? 9 - i : i;
    int in_palace = row <= 2 && j >= 3 && j <= 5;
    switch (code % 10) {
    case RED_GENERAL: return in_palace;
    case RED_ADVISOR: return in_palace && (row + j) % 2 == 1;
    case RED_ELEPHANT: return row <= 4 && row % 2 == 0 && (row + j) % 4 == 2;
    case RED_SOLDIER: return row >= 5 || (row >= 3 && j % 2 == 0);
    }
    return 1;
}

/* The pieces strictly between two points, or -1 if they share no line. */
static int between(int i, int j, int y, int x)
{
    if (i != y && j != x)
        return -1;
    int down = (y > i) - (y < i), right = (x > j) - (x < j), count = 0;
    for (i += down, j += right; i != y || j != x; i += down, j += right)
        count += at[i][j] != EMPTY;
    return count;
}

static int reaches(int i, int j, int y, int x)
{
    int code = at[i][j], down = abs(y - i), across = abs(x - j);
    if (at[y][x] != EMPTY && at[y][x] / 10 == code / 10)
        return 0;
    switch (code % 10) {
    case RED_GENERAL: return down + across == 1 && may_stand(code, y, x);
    case RED_ADVISOR: return down == 1 && across == 1 && may_stand(code, y, x);
    case RED_ELEPHANT: return down == 2 && across == 2 && may_stand(code, y, x) && !at[(i + y) / 2][(j + x) / 2];
    case RED_HORSE: return down * across == 2 && !at[i + (y - i) / 2][j + (x - j) / 2];
    case RED_CHARIOT: return between(i, j, y, x) == 0;
    case RED_CANNON: return between(i, j, y, x) == (at[y][x] != EMPTY);
    }
    int crossed = code > 10 ? i <= 4 : i >= 5;
    return (across == 0 && y - i == (code > 10 ? -1 : 1)) || (crossed && down == 0 && across == 1);
}

static int find(int code)
{
    int point = 0;
    while (at[point / 9][point % 9] != code)
        point++;
    return point;
}

static int attacked(int general)
{
    int point = find(general);
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 9; j++)
            if (at[i][j] != EMPTY && reaches(i, j, point / 9, point % 9))
                return 1;
    return 0;
}

static int facing(void)
{
    int red = find(RED_GENERAL), black = find(BLACK_GENERAL);
    return between(red / 9, red % 9, black / 9, black % 9) == 0;
}

static int is_valid(void)
{
    int count[18] = {0};
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 9; j++) {
            int code = at[i][j];
            if (code == EMPTY)
                continue;
            if (code < 0 || code > 17 || (code >= 8 && code <= 10))
                return 0;
            if (!may_stand(code, i, j) || ++count[code] > MOST[code % 10])
                return 0;
        }
    for (int j = 0; j < 9; j++)
        if ((at[3][j] == 7 && at[4][j] == 7) || (at[5][j] == 17 && at[6][j] == 17))
            return 0;
    return count[RED_GENERAL] && count[BLACK_GENERAL] && !facing() && !attacked(BLACK_GENERAL);
}

static int gives_check(int i, int j, int y, int x, int target)
{
    int moved = at[i][j], taken = at[y][x];
    at[i][j] = EMPTY;
    at[y][x] = moved;
    int checks = moved == RED_GENERAL ? facing() : reaches(y, x, target / 9, target % 9) && !facing();
    checks = checks && !attacked(RED_GENERAL);
    at[i][j] = moved;
    at[y][x] = taken;
    return checks;
}

int32_t checkmate(int32_t board[10][9])
{
    at = board;
    if (!is_valid())
        return -1;
    int count = 0, target = find(BLACK_GENERAL);
    for (int code = RED_GENERAL; code <= RED_SOLDIER; code++)
        for (int from = 0; from < 90; from++)
            for (int to = 0; at[from / 9][from % 9] == code && to < 90; to++) {
                int i = from / 9, j = from % 9, y = to / 9, x = to % 9;
                if (reaches(i, j, y, x) && gives_check(i, j, y, x, target))
                    printf("%d) Move %s from (%d,%d) to (%d,%d)\n", ++count, NAMES[code], i, j, y, x);
            }
    return count;
}
