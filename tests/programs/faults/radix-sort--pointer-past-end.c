// expect: wrong|crash fault=bounds
// A pointer walks onto the end of the array and is read there.
#include <stdio.h>
#include <string.h>

void sort_by(int n, int a[], int place)
{
    int sorted[n];
    for (int i = 0; i < n; i++) {
        int j = i;
        while (j > 0 && sorted[j - 1] / place % 10 > a[i] / place % 10) {
            sorted[j] = sorted[j - 1];
            j--;
        }
        sorted[j] = a[i];
    }
    memcpy(a, sorted, n * sizeof(int));
}

void show(int pass, const int *begin, const int *end)
{
    printf("After pass %d :\n%d", pass, *begin);
    for (const int *p = begin + 1; p <= end; p++)
        printf(" %d", *p); // <-
    printf("\n");
}

int main(void)
{
    char line[40];
    int a[5];
    fgets(line, sizeof line, stdin);
    sscanf(line, "%d %d %d %d %d", &a[0], &a[1], &a[2], &a[3], &a[4]);
    sort_by(5, a, 1);
    show(1, a, a + 5);
    sort_by(5, a, 10);
    show(2, a, a + 5);
    return 0;
}
