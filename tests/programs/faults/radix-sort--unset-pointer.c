// expect: pass|wrong|crash fault=unset
// A pointer is written through before it points anywhere.
#include <stdio.h>

int data[5];
int bin[10][5], used[10];

void count_in(int tally[], int key)
{
    tally[key]++;
}

int main(void)
{
    int i, k, pass, place = 1;
    for (i = 0; i < 5; i++)
        scanf("%d", &data[i]);
    for (pass = 1; pass <= 2; pass++) {
        for (i = 0; i < 10; i++)
            used[i] = 0;
        for (i = 0; i < 5; i++) {
            int key = data[i] / place % 10;
            count_in(used, key);
            bin[key][used[key] - 1] = data[i];
        }
        int *out;
        for (i = 0; i < 10; i++)
            for (k = 0; k < used[i]; k++)
                *out++ = bin[i][k]; // <-
        printf("After pass %d :\n", pass);
        for (i = 0; i < 5; i++)
            printf("%d%s", data[i], i < 4 ? " " : "\n");
        place *= 10;
    }
    return 0;
}
