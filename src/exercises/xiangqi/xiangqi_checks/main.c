#include <stdint.h>
#include <stdio.h>

int32_t checkmate(int32_t board[10][9]);

int main(void)
{
    static int32_t board[10][9];

    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 9; j++)
            scanf("%d", &board[i][j]);
    printf("%d\n", checkmate(board));
    return 0;
}
