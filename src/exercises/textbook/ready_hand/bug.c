#include <stdio.h>

const char SUITS[] = "TBW";
int count[27 + 2];

int has_meld(void)
{
    for (int t = 0; t < 27; t++)
        if (count[t] == 3 ||
            (count[t] && count[t + 1] && count[t + 2]))
            return 1;
    return 0;
}

int wins(void)
{
    int found = 0;

    for (int pair = 0; pair < 27; pair++)
        if (count[pair] >= 2) {
            count[pair] -= 2;
            found = found || has_meld();
            count[pair] += 2;
        }
    return found;
}

int main(void)
{
    int rank, waits = 0;
    char suit;

    for (int i = 0; i < 4; i++) {
        scanf("%d%c", &rank, &suit);
        count[(suit == 'T' ? 0 : suit == 'B' ? 9 : 18) + rank - 1]++;
    }
    for (int t = 0; t < 27; t++) {
        count[t]++;
        if (count[t] <= 4 && wins()) {
            printf("%d%c.", t % 9 + 1, SUITS[t / 9]);
            waits++;
        }
        count[t]--;
    }
    printf(waits > 0 ? "\n" : "No jiaor\n");
    return 0;
}
