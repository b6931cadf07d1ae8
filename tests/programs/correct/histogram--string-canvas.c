// expect: pass
// Strings fill their arrays exactly; strrchr, strchr, memchr and strstr return pointers into them.
#include <stdio.h>
#include <string.h>

int main()
{
    char canvas[20][10];
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, height = 0;
        scanf("%d", &n);
        while (n--) {
            char score;
            scanf(" %c", &score);
            const char *axis = "1 2 3 4 5";
            int x = strchr(axis, score) - axis, y = 0;
            while (y < height && memchr(&canvas[y][x], '*', 1))
                y++;
            if (y == height)
                strcpy(canvas[height++], "         ");
            canvas[y][x] = '*';
        }
        for (char (*row)[10] = canvas + height; row != canvas;) {
            char out[10];
            --row;
            if (strstr(*row, "*") == NULL || memcmp(*row, "         ", 10) == 0)
                continue;
            strrchr(*row, '*')[1] = '\0';
            puts(strncpy(out, *row, sizeof out));
        }
        char foot[10];
        snprintf(foot, sizeof foot, "%.9s", "1 2 3 4 5 6 7");
        puts(foot);
    }
    return 0;
}
