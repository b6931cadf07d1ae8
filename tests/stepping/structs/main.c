// input: Ann 3 Bo 2
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum rank { LOW = -1, MIDDLE, HIGH = 7 };

typedef struct {
    int x, y;
} point;

struct player {
    char name[6];
    point home;
    short moves[2][3];
    unsigned lives : 3;
    signed drift : 4;
    enum rank rank;
    union {
        uint32_t colour;
        uint8_t parts[4];
    };
};

struct player players[2];
const int STEP[] = {1, -1, 2};

point moved(point from, int by)
{
    from.x += by;
    from.y -= by;
    return from;
}

void play(struct player *who, int turns)
{
    for (int turn = 0; turn < turns; turn++) {
        who->home = moved(who->home, STEP[turn]);
        who->moves[turn % 2][turn] = who->home.x;
    }
    who->lives = 5;
    who->drift = -turns;
    who->rank = turns > 2 ? HIGH : LOW;
    who->colour = 0xF0102030;
}

int main(void)
{
    unsigned long long mask = 1;
    float share = 0.1f;
    long double half = 0.5L;
    bool is_done = false;
    for (int i = 0; i < 2; i++) {
        int turns;
        char word[10];
        scanf("%s %d", word, &turns);
        strcpy(players[i].name, word);
        play(&players[i], turns);
        mask = mask << 31 | 3;
        share *= 3;
        half /= -4;
    }
    struct player copy = players[0];
    is_done = true;
    printf("%s %d %llu %d\n", copy.name, copy.home.x, mask * 2, is_done);
}
