// expect: pass
// Prompts in two languages stand on lines of their own, between the charts too, with a farewell at the end.
#include <stdio.h>

int main(void)
{
    int groups, n, score;
    printf("How many groups? 請輸入組數：\n");
    scanf("%d", &groups);
    for (int g = 1; g <= groups; g++) {
        int count[6] = {0};
        printf("How many scores in group %d?\n", g);
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) {
            printf("請輸入第 %d 個分數：\n", i);
            scanf("%d", &score);
            count[score]++;
        }
        for (int level = n; level > 0; level--) {
            int last = 0;
            for (int s = 1; s <= 5; s++)
                if (count[s] >= level)
                    last = s;
            for (int s = 1; s <= last; s++)
                printf("%s%s", count[s] >= level ? "*" : " ", s < last ? " " : "\n");
        }
        printf("1 2 3 4 5\n");
    }
    printf("Press any key to exit.\n");
    getchar();
    return 0;
}
