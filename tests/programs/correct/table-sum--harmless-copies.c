// expect: pass
// Unset values are copied, swapped and passed, and never looked at.
#include <stdio.h>

int ignored(int i) { for (i = 0; i < 3; i++) continue; return i; }
void swap(int *a, int *b) { int kept = *a; *a = *b; *b = kept; }

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    int spare[2], before, now, i;
    swap(&spare[0], &spare[1]);
    before = now;
    before = ignored(i);
    sum[0] += before - 3;
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
