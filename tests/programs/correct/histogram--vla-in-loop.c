// expect: pass
// Variable-length arrays change size on each turn of a loop, which is left by continue and by break.
#include <stdio.h>

int main(void)
{
    int groups;
    scanf("%d", &groups);
    for (;;) {
        int n, top = 0, count[5] = {0};
        scanf("%d", &n);
        int scores[n];
        for (int i = 0; i < n; i++)
            scanf("%d", &scores[i]);
        for (int *p = scores + n; p > scores; p--)
            if (++count[p[-1] - 1] > top)
                top++;

        char star[top][5];
        for (int r = 0; r < top; r++)
            for (int c = 0; c < 5; c++)
                star[r][c] = top - r <= count[c];
        for (int r = 0; r < top; r++) {
            int width = 5;
            while (!star[r][width - 1])
                width--;
            char text[2 * width];
            for (int c = 0; c < width; c++) {
                text[2 * c] = star[r][c] ? '*' : ' ';
                text[2 * c + 1] = ' ';
            }
            text[sizeof text - 1] = '\0';
            puts(text);
        }
        puts("1 2 3 4 5");
        if (--groups > 0)
            continue;
        break;
    }
    return 0;
}
