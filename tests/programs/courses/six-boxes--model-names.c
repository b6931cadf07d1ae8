// expect: compile-error
// The names of the exam's model answer.
// says: Rename applyRules to rules
// says: Rename displayBox to displaybox
// says: Rename endGame to endgame
#include <stdbool.h>
#include <stdio.h>

int box[6];

int init() { for (int i = 0; i < 6; i++) box[i] = 2; }
void applyRules(int roll) { box[roll - 1] += 2, box[roll % 6]--, box[(roll + 4) % 6]--; }
bool endGame(void)
{
    for (int i = 0; i < 6; i++) if (box[i] < 0) return true;
    return false;
}

void displayBox(void)
{
    printf("Box # :  1  2  3  4  5  6\nValue :");
    for (int i = 0; i < 6; i++) printf("%3d", box[i]);
    printf("\n");
}
