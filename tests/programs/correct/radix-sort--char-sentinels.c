// expect: pass
// The markers -2 and 254 are really stored in chars, which are read and printed with %hhd and %hhu.
#include <stdio.h>
#include <string.h>

int main(void)
{
    signed char data[6], bin[10][6], empty = -2;
    unsigned char used[10], pass, unused;
    char mark[2];

    sscanf("254", "%hhu", &unused);
    sprintf(mark, "%c", unused);
    for (int i = 0; i < 5; i++)
        scanf("%hhd", &data[i]);
    data[5] = mark[0];

    for (pass = 1; pass <= 2; pass++) {
        if (pass == 1)
            memset(bin, -2, sizeof(bin));
        else
            for (int i = 0; i < 60; i++)
                bin[i / 6][i % 6] = empty;
        for (int b = 0; b < 10; b++)
            used[b] = 254;
        for (signed char *p = data; *p != -2; p++) {
            int key = pass == 1 ? *p % 10 : *p / 10;
            used[key] = used[key] == unused ? 0 : used[key] + 1;
            bin[key][used[key]] = *p;
        }
        int n = 0;
        for (int b = 0; b < 10; b++)
            for (int k = 0; bin[b][k] != empty; k++)
                data[n++] = bin[b][k];
        printf("After pass %hhu :\n", pass);
        for (int i = 0; i < 5; i++)
            printf("%hhd%c", data[i], data[i + 1] == empty ? '\n' : ' ');
    }
    return 0;
}
