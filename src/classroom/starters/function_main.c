#include <stdio.h>

#include "exercise.h"

int main(void) {
    int n, values[100];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &values[i]);
    }
    printf("%d\n", longest_rise(values, n));
    return 0;
}
