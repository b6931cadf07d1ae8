// expect: pass
// Six boxes from 0, and return types that are not those of Xiti's main.
#include <stdbool.h>
#include <stdio.h>

int box[6];

int init() { for (int i = 0; i < 6; i++) box[i] = 2; }
void rules(int roll) { box[roll - 1] += 2, box[roll % 6]--, box[(roll + 4) % 6]--; }
bool endgame(void)
{
    for (int i = 0; i < 6; i++) if (box[i] < 0) return true;
    return false;
}

void displaybox(void)
{
    printf("Box # :  1  2  3  4  5  6\nValue :");
    for (int i = 0; i < 6; i++) printf("%3d", box[i]);
    printf("\n");
}
