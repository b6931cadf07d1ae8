#include <stdio.h>
#include "mychess.h" /* EMPTY, RED_GENERAL ... BLACK_SOLDIER */

int32_t checkmate(int32_t board[10][9])
{
    int32_t count = 0;

    /* TODO: 1) Move Horse from (4,7) to (6,6) */

    return count;
}
