// expect: crash
// A failed assert names its line.
// says: This assert failed
// shows: -1
#include <stdio.h>
#include <assert.h>

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    assert(sum[3] >= 0); // <-
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
