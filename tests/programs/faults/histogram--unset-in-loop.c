// expect: pass|wrong|crash fault=unset
// A variable declared inside a loop has no starting value.
#include <stdio.h>

int main(void)
{
    int groups;
    scanf("%d", &groups);
    for (int g = 0; g < groups; g++) {
        int n, scores[20];
        int count[6] = {0};
        int highest;
        scanf("%d", &n);
        for (int i = 0; i < n; i++)
            scanf("%d", &scores[i]);
        for (int i = 0; i < n; i++)
            count[scores[i]]++;
        for (int s = 1; s <= 5; s++)
            if (count[s] > highest) // <-
                highest = count[s];
        while (highest > 0) {
            int last = 5;
            while (count[last] < highest)
                last--;
            for (int s = 1; s <= last; s++)
                printf("%c%c", count[s] >= highest ? '*' : ' ', s == last ? '\n' : ' ');
            highest--;
        }
        printf("1 2 3 4 5\n");
    }
    return 0;
}
