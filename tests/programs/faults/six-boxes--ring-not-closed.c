// expect: wrong|crash fault=bounds
// The right neighbour of box 6 is taken to be box 7.
// shows: rolls a 6
#include <stdio.h>

int box[7];

void init(void)
{
    for (int i = 1; i <= 6; i++)
        box[i] = 2;
}

int wrap(int n)
{
    return (n + 5) % 6 + 1;
}

void rules(int num)
{
    box[num] += 2;
    box[wrap(num - 1)]--;
    box[num + 1]--; // <-
}

void displaybox(void)
{
    printf("Box # :  1  2  3  4  5  6\nValue :");
    for (int i = 1; i <= 6; i++)
        printf("%3d", box[i]);
    printf("\n");
}

int endgame(void)
{
    int lost = 0;
    for (int i = 1; i <= 6; i++)
        lost = lost || box[i] < 0;
    return lost;
}
