#include <stdio.h>

#define NUM 5

int data[NUM], bin[10][2 * NUM], count[10];

int main(void)
{
    for (int i = 0; i < NUM; i++)
        scanf("%d", &data[i]);

    for (int pass = 1; pass <= 2; pass++) {
        for (int key = 0; key < 9; key++)
            count[key] = 0;

        for (int i = 0; i < NUM; i++) {
            int key = pass == 1 ? data[i] % 10 : data[i] / 10;
            bin[key][count[key]] = data[i];
            count[key]++;
        }

        int next = 0;
        for (int key = 0; next < NUM; key++)
            for (int k = 0; k < count[key] && next < NUM; k++)
                data[next++] = bin[key][k];

        printf("After pass %d :\n", pass);
        for (int i = 0; i < NUM; i++)
            printf("%d%c", data[i], i < NUM - 1 ? ' ' : '\n');
    }
    return 0;
}
