#include <stdio.h>

void print_row(const int count[], int level)
{
    int last = 5; /* stop at the last star: no trailing spaces */
    while (count[last] < level)
        last--;
    for (int s = 1; s <= last; s++) {
        putchar(count[s] >= level ? '*' : ' ');
        putchar(s < last ? ' ' : '\n');
    }
}

int main(void)
{
    int groups;
    scanf("%d", &groups);

    for (int group = 0; group < groups; group++) {
        int count[6] = {0}; /* count[0] is not used */
        int n, score;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            scanf("%d", &score);
            count[score]++;
        }

        int tallest = 0;
        for (int s = 1; s <= 5; s++)
            if (count[s] > tallest)
                tallest = count[s];

        for (int level = tallest; level >= 1; level--)
            print_row(count, level);
        printf("1 2 3 4 5\n");
    }
    return 0;
}
