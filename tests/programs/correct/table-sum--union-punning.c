// expect: pass
// Unions are written through one member and read through another, and copied while partly set.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

union Wide {
    int64_t whole;
    unsigned char byte[8];
    struct { uint32_t low, high; };
};

struct Value {
    enum { SMALL, REAL } kind;
    union { signed char small; double real; } as;
};

struct Value pack(int32_t n)
{
    struct Value v;
    v.kind = n >= -128 && n <= 127 ? SMALL : REAL;
    if (v.kind == SMALL)
        v.as.small = n;
    else
        v.as.real = n;
    return v;
}

int64_t unpack(struct Value v) { return v.kind == SMALL ? v.as.small : (int64_t)v.as.real; }

int main(void)
{
    struct Value in[32];
    for (int i = 0; i < 32; i++) {
        int32_t n;
        scanf("%" SCNd32, &n);
        in[i] = pack(n);
    }
    printf("The sum of these two tables is >\n");
    for (int i = 0; i < 16; i++) {
        union Wide a = {unpack(in[i])}, b = {.whole = unpack(in[i + 16])}, sum, out;
        sum.low = a.low + b.low;
        sum.high = a.high + b.high + (sum.low < a.low);
        for (int k = 0; k < 4; k++)
            out.byte[k] = ((unsigned char *)&sum)[k];
        memcpy(out.byte + 4, &sum.high, 4);
        printf("%" PRId64 "%c", out.whole, (i + 1) % 4 ? ' ' : '\n');
    }
    return 0;
}
