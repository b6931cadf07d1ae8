// expect: pass
// A loop that watches the clock repeats no state.
#include <stdio.h>
#include <time.h>

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    time_t start = time(NULL);
    if (sum[0] == 0) while (time(NULL) < start + 200) continue;
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
