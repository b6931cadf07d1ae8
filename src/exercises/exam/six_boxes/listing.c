#include <stdio.h>

int box[7]; /* box[0] is not used */

void init(void)
{
    for (int i = 1; i <= 6; i++)
        box[i] = 2;
}

void rules(int num)
{
    int left = num == 1 ? 6 : num - 1;
    int right = num == 6 ? 1 : num + 1;

    box[num] += 2;
    box[left] -= 1;
    box[right] -= 1;
}

void displayvalues(void)
{
    printf("Value :");
    for (int i = 1; i <= 6; i++)
        printf("%3d", box[i]);
    printf("\n");
}

void displaybox(void)
{
    printf("Box # :  1  2  3  4  5  6\n");
    displayvalues();
}

int endgame(void)
{
    for (int i = 1; i <= 6; i++)
        if (box[i] < 0)
            return 1;
    return 0;
}

int main(void)
{
    const char *name[2] = {"Player", "Computer"};
    int turn = 0, num;

    init();
    displaybox();
    while (!endgame() && scanf("%d", &num) == 1) {
        printf("%s rolls a %d.\n", name[turn], num);
        rules(num);
        displayvalues();
        turn = 1 - turn;
    }
    printf("%s %s.\n", name[turn], endgame() ? "wins" : "to roll");
    return 0;
}
