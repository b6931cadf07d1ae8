// expect: pass
// Memory that the library allocates (getline, strdup, strndup) is used and freed; strcat fills a line.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    char *line = NULL, *words[5], *sorted[5], *rest;
    size_t room = 0, n = 0;

    while (n < 5 && getline(&line, &room, stdin) > 0) {
        line[strcspn(line, "\r\n")] = '\0';
        for (char *w = strtok_r(line, " ", &rest); w && n < 5; w = strtok_r(NULL, " ", &rest), n++)
            words[n] = n % 2 ? strdup(w) : strndup(w, 50);
    }
    free(line);

    for (int column = 1; column >= 0; column--) {
        char **out = sorted, row[15];
        for (const char *digit = "0123456789"; *digit; digit++)
            for (size_t i = 0; i < n; i++)
                if (strncmp(words[i] + column, digit, 1) == 0)
                    *out++ = words[i];
        memcpy(words, sorted, sizeof words);
        row[0] = '\0';
        for (size_t i = 0; i < n; i++) {
            if (i > 0)
                strcat(row, " ");
            strncat(row, words[i], sizeof row - strlen(row) - 1);
        }
        printf("After pass %lu :\n%s\n", (unsigned long)(2 - column), row);
    }
    while (n > 0)
        free(words[--n]);
    return 0;
}
