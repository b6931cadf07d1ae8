#include <stdio.h>

const char SUITS[] = "TBW";
int count[27]; /* 1T to 9T, then 1B to 9B, then 1W to 9W */

/* Are the three tiles in count a triplet or a run? */
int is_meld(void)
{
    int first = 0;
    while (count[first] == 0)
        first++;
    if (count[first] == 3)
        return 1;
    return first % 9 <= 6 && count[first + 1] && count[first + 2];
}

/* Are the five tiles in count a pair and a meld? */
int wins(void)
{
    int won = 0;
    for (int pair = 0; pair < 27 && !won; pair++)
        if (count[pair] >= 2) {
            count[pair] -= 2;
            won = is_meld();
            count[pair] += 2;
        }
    return won;
}

int main(void)
{
    for (int i = 0; i < 4; i++) {
        int rank;
        char letter;
        scanf("%d%c", &rank, &letter);
        int suit = letter == 'T' ? 0 : letter == 'B' ? 1 : 2;
        count[suit * 9 + rank - 1]++;
    }

    int waits = 0;
    for (int tile = 0; tile < 27; tile++) {
        count[tile]++;
        if (count[tile] <= 4 && wins()) {
            printf("%d%c.", tile % 9 + 1, SUITS[tile / 9]);
            waits++;
        }
        count[tile]--;
    }
    if (waits == 0)
        printf("No jiaor");
    printf("\n");
    return 0;
}
