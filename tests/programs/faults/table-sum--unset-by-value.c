// expect: pass fault=unset
// A member that was never set stays so in a copy.
// says: totals.sum is used here
#include <stdio.h>

struct totals { int count, sum; };
int mean(struct totals totals) { return totals.sum / totals.count; } // <-

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    struct totals totals;
    totals.count = 16;
    if (mean(totals) == 12345) puts("");
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
