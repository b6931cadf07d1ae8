#include <stdio.h>
#include <string.h>

int main(void) {
    char word[81];
    scanf("%80s", word);
    int length = strlen(word), is_same = 1;
    for (int i = 0; i < length / 2; i++) is_same = is_same && word[i] == word[length - 1 - i];
    puts(is_same ? "yes" : "no");
    return 0;
}
