#include <stdio.h>

int main(void) {
    int n, a[1000], key, found = -1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    scanf("%d", &key);
    int low = 0, high = n - 1;
    while (low <= high && found < 0) {
        int middle = (low + high) / 2;
        if (a[middle] == key) found = middle;
        else if (a[middle] < key) low = middle + 1;
        else high = middle - 1;
    }
    printf("%d\n", found);
    return 0;
}
