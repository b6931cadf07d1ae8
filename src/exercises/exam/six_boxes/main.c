#include <stdio.h>

/* Used only if your own file does not define it. */
__attribute__((weak)) int box[7];

void init(void);
void rules(int num);
void displaybox(void);
int endgame(void);

int main(void)
{
    const char *names[2] = {"Player", "Computer"};
    int turn = 0, num;

    init();
    displaybox();
    while (!endgame() && scanf("%d", &num) == 1) {
        printf("%s rolls a %d.\n", names[turn], num);
        rules(num);
        displaybox();
        turn = 1 - turn;
    }
    printf("%s %s.\n", names[turn], endgame() ? "wins" : "to roll");
    return 0;
}
