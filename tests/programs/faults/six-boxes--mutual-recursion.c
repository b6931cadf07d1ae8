// expect: crash|timeout fault=recursion
// Two functions call each other for ever: >= takes away the 6 that the other has just added.
#include <stdio.h>

int box[7];

void init(void)
{
    for (int i = 1; i <= 6; i++)
        box[i] = 2;
}

int wrap(int n);

int lower(int n)
{
    return n >= 6 ? wrap(n - 6) : n;
}

int wrap(int n)
{
    return lower(n < 1 ? n + 6 : n);
}

void rules(int num)
{
    box[num] += 2;
    box[wrap(num - 1)]--;
    box[wrap(num + 1)]--;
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
