#include <stdio.h>

#define NUM 100
#define EMPTY (-1) /* not 0, which may be data */

int data[NUM], bin[10][NUM], n;

void pass(int place)
{
    for (int b = 0; b < 10; b++)
        for (int k = 0; k < n; k++)
            bin[b][k] = EMPTY;

    for (int i = 0; i < n; i++) {
        int key = data[i] / place % 10;
        int k = 0;
        while (bin[key][k] != EMPTY)
            k++;
        bin[key][k] = data[i];
    }

    int next = 0;
    for (int b = 0; b < 10; b++)
        for (int k = 0; k < n && bin[b][k] != EMPTY; k++)
            data[next++] = bin[b][k];
}

int main(void)
{
    int largest = 0, place = 1, passes = 0;

    while (n < NUM && scanf("%d", &data[n]) == 1) {
        if (data[n] > largest)
            largest = data[n];
        n++;
    }
    do {
        pass(place);
        printf("After pass %d :\n", ++passes);
        for (int i = 0; i < n; i++)
            printf("%d%c", data[i], i < n - 1 ? ' ' : '\n');
        place *= 10;
    } while (place <= largest);
    return 0;
}
