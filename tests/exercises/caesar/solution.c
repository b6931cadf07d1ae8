#include <ctype.h>
#include <stdio.h>

int main(void) {
    int k, letter;
    scanf("%d", &k);
    getchar();
    while ((letter = getchar()) != EOF) {
        int first = isupper(letter) ? 'A' : 'a';
        putchar(isalpha(letter) ? first + (letter - first + k + 26) % 26 : letter);
    }
    return 0;
}
