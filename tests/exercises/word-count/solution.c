#include <stdio.h>

int main(void) {
    int letter, before = ' ', words = 0;
    while ((letter = getchar()) != '\n' && letter != EOF) {
        words += letter != ' ' && before == ' ';
        before = letter;
    }
    printf("%d\n", words);
    return 0;
}
