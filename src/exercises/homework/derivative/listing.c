#include <stdio.h>
#include <string.h>

#define TERMS 512
#define TEXT 20000

/* Results pass 64 bits. GCC and Clang have a 128-bit integer. */
typedef __int128 wide;

/* A polynomial is an array: p[k] is the coefficient of x^k. */
void read_polynomial(wide p[])
{
    int top, coefficient;
    scanf("%d", &top);
    for (int k = top; k >= 0; k--) {
        scanf("%d", &coefficient);
        p[k] = coefficient;
    }
}

int degree(wide p[])
{
    int k = TERMS - 1;
    while (k > 0 && p[k] == 0)
        k--;
    return k;
}

int is_zero(wide p[])
{
    return degree(p) == 0 && p[0] == 0;
}

void multiply(wide a[], wide b[], wide out[])
{
    int m = degree(a), n = degree(b);
    for (int k = m + n; k >= 0; k--)
        for (int i = 0; i <= m && i <= k; i++)
            out[k] += a[i] * b[k - i];
}

void derive(wide p[], wide out[])
{
    for (int k = degree(p); k > 0; k--)
        out[k - 1] = k * p[k];
}

/* printf has no format for 128 bits. Returns the text's end. */
char *write_number(char *text, wide n)
{
    if (n >= 10)
        text = write_number(text, n / 10);
    return text + sprintf(text, "%d", (int)(n % 10));
}

/* Writes p divided by x^cut, with gap on each side of a sign. */
char *write_terms(char text[], wide p[], int cut, char gap[])
{
    char *end = text;
    strcpy(text, "0");
    for (int k = degree(p) - cut; k >= 0; k--) {
        wide c = p[k + cut];
        if (c == 0)
            continue;
        if (end > text)
            end += sprintf(end, "%s%c%s", gap, c < 0 ? '-' : '+',
                           gap);
        else if (c < 0)
            *end++ = '-';
        if (k == 0 || (c != 1 && c != -1))
            end = write_number(end, c < 0 ? -c : c);
        if (k > 0)
            end += sprintf(end, k == 1 ? "x" : "x^%d", k);
    }
    return text;
}

wide f[TERMS], g[TERMS], fg[TERMS], dfg[TERMS];
wide df[TERMS], dg[TERMS], gdf[TERMS], fdg[TERMS];
wide over[TERMS], under[TERMS];
char upper[TEXT], lower[TEXT];

int main(void)
{
    read_polynomial(f);
    read_polynomial(g);

    multiply(f, g, fg);
    derive(fg, dfg);

    derive(f, df);
    derive(g, dg);
    multiply(g, df, gdf);
    multiply(f, dg, fdg);
    for (int k = 0; k < TERMS; k++)
        over[k] = gdf[k] - fdg[k];
    multiply(g, g, under);

    int cut = 0;
    if (!is_zero(over)) {
        while (over[cut] == 0 && under[cut] == 0)
            cut++;
    } else if (!is_zero(g)) {
        memset(under, 0, sizeof under);
        under[0] = 1;
    }

    printf("f(x): %s\n", write_terms(upper, f, 0, " "));
    printf("g(x): %s\n", write_terms(upper, g, 0, " "));
    printf("(f(x)g(x))': %s\n", write_terms(upper, dfg, 0, ""));
    write_terms(upper, over, cut, "");
    write_terms(lower, under, cut, "");
    size_t bar = strlen(upper);
    if (strlen(lower) > bar)
        bar = strlen(lower);
    printf(" f(x)    %s\n(----)': ", upper);
    for (size_t i = 0; i < bar; i++)
        putchar('-');
    printf("\n g(x)    %s\n", lower);
    return 0;
}
