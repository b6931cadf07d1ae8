// expect: pass
// ONLINE_JUDGE is defined, so the files and the debugging output are left out; main has three parameters.
#include <stdio.h>

int main(int argc, char **argv, char **envp)
{
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
    freopen("out.txt", "w", stdout);
#endif
    int T, n, x;
    scanf("%d", &T);
    while (T-- && ~scanf("%d", &n)) {
        int c[6] = {0}, h = 0;
        while (n--) {
            scanf("%d", &x);
            if (++c[x] > h) h = c[x];
        }
#if !defined(ONLINE_JUDGE)
        printf("h = %d\n", h);
#endif
        for (; h; h--, puts(""))
            for (int i = 1, at = 0; i <= 5; i++)
                if (c[i] >= h) printf("%*s", 2 * i - 1 - at, "*"), at = 2 * i - 1;
        puts("1 2 3 4 5");
    }
    return 0;
}
