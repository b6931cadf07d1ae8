// expect: pass
// A pointer has four bytes here, and eight at home.
// says: rows holds pointers
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    int **rows = (int **)malloc(4 * sizeof(int));
    for (int i = 0; i < 4; i++) rows[i] = sum + 4 * i;
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
