#include <stdio.h>

int main(void)
{
    int groups, n, score, height = 0;

    scanf("%d", &groups);
    for (int group = 0; group < groups; group++) {
        int count[6] = {0};

        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            scanf("%d", &score);
            count[score]++;
            if (count[score] > height)
                height = count[score];
        }

        for (int row = height; row >= 1; row--) {
            int last = 5;
            while (last > 0 && count[last] < row)
                last--;
            for (int s = 1; s <= last; s++)
                printf("%s%c", s > 1 ? " " : "",
                       count[s] >= row ? '*' : ' ');
            printf("\n");
        }
        printf("1 2 3 4 5\n");
    }
    return 0;
}
