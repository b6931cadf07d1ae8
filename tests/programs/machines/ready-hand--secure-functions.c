// expect: pass
// Visual C++: scanf_s with sizes for %c and %s, strcpy_s, strcat_s, sprintf_s, printf_s and min.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int held[40];

int complete(void)
{
    int ok = 0;
    for (int p = 1; p < 36; p++) {
        held[p] -= 2;
        for (int m = 1; m < 36 && held[p] >= 0; m++)
            ok |= held[m] == 3 || (held[m] && held[m + 1] && held[m + 2]);
        held[p] += 2;
    }
    return ok;
}

int main(void)
{
    const char *suits = "TBW";
    char suit, word[8], answer[64] = "";
    int rank;
    for (int i = 0; i < 2; i++) {
        scanf_s("%d%c %s", &rank, &suit, 1, word, (unsigned)_countof(word));
        held[(strchr(suits, suit) - suits) * 12 + rank]++;
        held[(strchr(suits, word[1]) - suits) * 12 + word[0] - '0']++;
    }
    for (int s = 0; s < 3; s++)
        for (rank = 1; rank <= min(9, 12); rank++) {
            if (++held[s * 12 + rank] <= 4 && complete()) {
                sprintf_s(word, sizeof(word), "%d%c.", rank, suits[s]);
                strcat_s(answer, sizeof(answer), word);
            }
            held[s * 12 + rank]--;
        }
    if (answer[0] == '\0')
        strcpy_s(answer, sizeof(answer), "No jiaor");
    printf_s("%s\n", answer);
    return 0;
}
