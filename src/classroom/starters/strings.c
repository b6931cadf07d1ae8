#include <stdio.h>

int main(void) {
    char word[101];
    int run = 0;
    scanf("%100s", word);
    for (int i = 0; word[i] != '\0'; i++) {
        run++;
        if (word[i + 1] != word[i]) {
            printf("%c%d", word[i], run);
            run = 0;
        }
    }
    printf("\n");
    return 0;
}
