#include <stdio.h>

int main(void) {
    int n, m;
    char field[17][18] = {{0}};
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%15s", &field[r][1]);
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            int mines = 0;
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) mines += field[r + dr][c + dc] == '*';
            }
            putchar(field[r][c] == '*' ? '*' : '0' + mines);
        }
        putchar('\n');
    }
    return 0;
}
