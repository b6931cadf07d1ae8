#include <stdio.h>

int main(void) {
    int a[101], n = 0;
    while (scanf("%d", &a[n]) == 1 && a[n] != 0) {
        int is_new = 1;
        for (int i = 0; i < n; i++) {
            if (a[i] == a[n]) is_new = 0;
        }
        if (is_new) printf("%d\n", a[n]);
        n++;
    }
    return 0;
}
