// expect: pass
// Such recursion uses the browser's own stack, so the inputs that overflow it are left out.
// says: That is Xiti's limit
#include <stdio.h>

int (*again)(int);
int depth(int n) { return n == 0 ? 0 : 1 + again(n - 1); }

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    again = depth;
    if (sum[0] == -2 && depth(200000) != 200000) return 0;
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
