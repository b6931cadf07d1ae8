#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int height;
    char mark;
    scanf("%d %c", &height, &mark);
    if (height % 2 == 0) return 1;
    for (int row = 0; row < height; row++) {
        int indent = abs(height / 2 - row);
        printf("%*s", indent, "");
        for (int i = 0; i < height - 2 * indent; i++) putchar(mark);
        putchar('\n');
    }
    return 0;
}
