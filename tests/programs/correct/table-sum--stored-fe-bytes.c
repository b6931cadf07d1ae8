// expect: pass
// Bytes of 0xFE that the program itself stored, by memset, by arithmetic and by sscanf, are set values.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANK (-16843010)

int main(void)
{
    int table[33], blank, parsed;
    long long *sum = malloc(16 * sizeof(long long)), bias;
    short half = -258;

    memset(table, 0xFE, sizeof table);
    memset(sum, -2, 16 * sizeof(long long));
    memcpy(&bias, sum, sizeof bias);
    blank = -0x01010101 - 1;
    sscanf("-16843010", "%d", &parsed);
    assert(parsed == blank && half == (short)blank);

    for (int i = 0; table[i] == BLANK && i < 32; i++)
        scanf("%d", table + i);
    if (table[32] != parsed)
        return 1;
    for (int i = 0; i < 32; i++)
        sum[i % 16] += table[i];

    printf("The sum of these two tables is >\n");
    for (int i = 0; i < 16; i++)
        printf("%lld%c", sum[i] - bias, i % 4 == 3 ? '\n' : ' ');
    free(sum);
}
