#include <stdio.h>
#include <string.h>

int main(void) {
    int n, stack[40], size = 0;
    char command[5];
    scanf("%d", &n);
    while (n-- > 0) {
        scanf("%4s", command);
        if (strcmp(command, "push") == 0) scanf("%d", &stack[size++]);
        else if (size == 0) return 1;
        else printf("%d\n", stack[--size]);
    }
    printf("%d left\n", size);
    return 0;
}
