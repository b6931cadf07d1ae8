// expect: pass
// Whole arrays, of which only a part was set, are copied by memcpy, by assignment and cell by cell.
#include <stdio.h>
#include <string.h>

#define MAX 20

struct Bin { int n; int slot[MAX]; };

void copy_all(int to[], const int from[])
{
    for (int i = 0; i < MAX; i++)
        to[i] = from[i];
}

int main()
{
    int data[MAX], next[MAX], shown[MAX];
    struct Bin bins[10], saved[10];

    for (int i = 0; i < 5; i++)
        scanf("%d", &data[i]);
    for (int place = 1; place <= 10; place *= 10) {
        for (int b = 0; b < 10; b++)
            bins[b].n = 0;
        for (int i = 0; i < 5; i++) {
            struct Bin bin = bins[data[i] / place % 10];
            bin.slot[bin.n++] = data[i];
            bins[data[i] / place % 10] = bin;
        }
        memcpy(saved, bins, sizeof(bins));
        int n = 0;
        for (int b = 0; b < 10; b++) {
            memmove(next + n, saved[b].slot, 5 * sizeof(int));
            n += saved[b].n;
        }
        copy_all(data, next);
        memcpy(shown, data, sizeof(data));
        printf("After pass %d :\n", place / 10 + 1);
        printf("%d %d %d %d %d\n", shown[0], shown[1], shown[2], shown[3], shown[4]);
    }
    return 0;
}
