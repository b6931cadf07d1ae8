// expect: pass
// Structs of 4 KiB, set only up to their degree, are returned and passed on; products come near 64 bits.
#include <stdio.h>
#include <stdlib.h>

typedef struct { int top; long long c[512]; } Poly;

Poly scan(void)
{
    Poly p;
    scanf("%d", &p.top);
    for (int k = p.top; k >= 0; k--) scanf("%lld", p.c + k);
    return p;
}

/* Each pair of terms is weighed by wi * i + wj * j + w, and its power is lowered by drop. */
Poly combine(Poly a, Poly b, int wi, int wj, int w, int drop)
{
    Poly p;
    p.top = a.top + b.top;
    for (int k = 0; k <= p.top; k++) p.c[k] = 0;
    for (int i = 0; i <= a.top; i++)
        for (int j = 0; j <= b.top; j++)
            if (i + j >= drop) p.c[i + j - drop] += a.c[i] * b.c[j] * (wi * i + wj * j + w);
    while (p.top > 0 && p.c[p.top] == 0) p.top--;
    return p;
}

int write_poly(char *text, Poly p, int cut, const char *gap)
{
    int n = 0;
    for (int k = p.top - cut; k >= 0; k--) {
        long long c = p.c[k + cut];
        if (c == 0) continue;
        n += n ? sprintf(text + n, "%s%c%s", gap, "+-"[c < 0], gap) : sprintf(text, "%s", c < 0 ? "-" : "");
        if (llabs(c) != 1 || k == 0) n += sprintf(text + n, "%lld", llabs(c));
        if (k > 0) text[n++] = 'x';
        if (k > 1) n += sprintf(text + n, "^%d", k);
    }
    if (n == 0) text[n++] = '0';
    text[n] = '\0';
    return n;
}

int main(void)
{
    char up[16000], down[16000];
    Poly f = scan(), g = scan(), over = combine(f, g, 1, -1, 0, 1), under = combine(g, g, 0, 0, 1, 0);
    int cut = 0;
    if (over.c[over.top] == 0 && under.c[under.top] != 0) under = (Poly){0, {1}};
    while (cut < over.top && over.c[cut] == 0 && under.c[cut] == 0) cut++;
    write_poly(up, f, 0, " "), printf("f(x): %s\n", up);
    write_poly(up, g, 0, " "), printf("g(x): %s\n", up);
    write_poly(up, combine(f, g, 1, 1, 0, 1), 0, ""), printf("(f(x)g(x))': %s\n", up);
    int a = write_poly(up, over, cut, ""), b = write_poly(down, under, cut, "");
    printf(" f(x)    %s\n(----)': ", up);
    while (a > 0 || b > 0) putchar('-'), a--, b--;
    printf("\n g(x)    %s\n", down);
    return 0;
}
