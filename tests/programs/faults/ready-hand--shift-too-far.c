// expect: pass|wrong|crash fault=overflow
// Each suit gets 16 bits of a mask, but the 1 that is shifted is an int.
// shows: W.
#include <stdio.h>

int have[3][12];

int wins(int s, int r)
{
    int ok = 0;
    have[s][r]++;
    for (int p = 0; p < 27; p++) {
        if (have[p / 9][p % 9 + 1] < 2) continue;
        have[p / 9][p % 9 + 1] -= 2;
        for (int m = 0; m < 27; m++) {
            int *h = &have[m / 9][m % 9 + 1];
            if (h[0] == 3 || (h[0] && h[1] && h[2])) ok = 1;
        }
        have[p / 9][p % 9 + 1] += 2;
    }
    return --have[s][r] < 4 && ok;
}

int main()
{
    long long any = 0;
    for (int i = 0; i < 4; i++) {
        char tile[3];
        scanf("%s", tile);
        have[tile[1] == 'T' ? 0 : tile[1] == 'B' ? 1 : 2][tile[0] - '0']++;
    }
    for (int s = 0; s < 3; s++)
        for (int r = 1; r <= 9; r++)
            if (wins(s, r)) {
                printf("%d%c.", r, "TBW"[s]);
                any |= 1 << (16 * s + r); // <-
            }
    printf(any ? "\n" : "No jiaor\n");
    return 0;
}
