#include <stdio.h>

int main(void) {
    int rows, columns, fence = 0;
    char field[20][21];
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++) {
        scanf("%20s", field[r]);
    }
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (field[r][c] == '#') {
                fence += r == 0 || field[r - 1][c] == '.';
                fence += r == rows - 1 || field[r + 1][c] == '.';
                fence += c == 0 || field[r][c - 1] == '.';
                fence += c == columns - 1 || field[r][c + 1] == '.';
            }
        }
    }
    printf("%d\n", fence);
    return 0;
}
