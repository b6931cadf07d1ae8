// expect: pass
// A getchar and ungetc parser whose unsigned arithmetic wraps on purpose; digits are written backwards.
#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

uint64_t next(void)
{
    int c, minus = 0;
    uint64_t v = 0;
    do
        c = getchar();
    while (isspace(c));
    if (c == '-')
        minus = 1;
    else
        ungetc(c, stdin);
    while (isdigit(c = getc(stdin)))
        v = (v << 3) + (v << 1) + (c ^ '0');
    ungetc(c, stdin);
    return minus ? -v : v;
}

void put(uint64_t v, char after)
{
    char text[24], *end = text + sizeof text, *p = end;
    int minus = v >> (sizeof v * CHAR_BIT - 1);
    if (minus)
        v = (v ^ UINT64_MAX) + 1;
    *--p = after;
    do *--p = '0' + v % 10; while (v /= 10);
    if (minus)
        *--p = '-';
    fwrite(p, 1, end - p, stdout);
}

int main(void)
{
    uint64_t cell[16];
    for (unsigned i = 15; i != UINT_MAX; i--)
        cell[i] = next() + ULONG_MAX;
    for (size_t i = 16; i-- > 0;)
        cell[i] += next() - ULONG_MAX;
    fputs("The sum of these two tables is >\n", stdout);
    for (unsigned char i = 15; i != UCHAR_MAX; i--)
        put(cell[i], " \n"[i % 4 == 0]);
    return 0;
}
