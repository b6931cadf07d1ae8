// expect: pass
// Linux gcc: long has 64 bits, with %ld, labs, strtol, LONG_MAX and 1L << 40.
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define BIAS (1L << 40)

int main(void)
{
    long a[16], b[16];
    char word[32];
    if (LONG_MAX / BIAS != 8388607 || strtol("1099511627776", NULL, 10) != BIAS || sizeof(long) != 8)
        return 1;
    for (int i = 0; i < 16; i++) {
        scanf("%ld", &a[i]);
        a[i] -= BIAS;
    }
    for (int i = 0; i < 16; i++) {
        scanf("%31s", word);
        snprintf(word, sizeof word, "%ld", atol(word) + BIAS);
        b[i] = strtol(word, NULL, 10);
    }
    printf("The sum of these two tables is >\n");
    for (int i = 0; i < 16; i++) {
        int64_t sum = b[i] - labs(a[i]);
        printf("%ld%c", sum, i % 4 == 3 ? '\n' : ' ');
    }
    return 0;
}
