// expect: pass
// Input comes through fgets, strtok, atoi and strtoul; static locals keep pointers between calls.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *word(void)
{
    static char line[256];
    static int started;
    char *w = started ? strtok(NULL, " \t\r\n") : NULL;
    while (w == NULL && fgets(line, sizeof(line), stdin) != NULL) {
        started = 1;
        w = strtok(line, " \t\r\n");
    }
    return w ? w : "0";
}

int *tally(int n)
{
    static int count[6];
    memset(count, 0, sizeof(count));
    for (int i = 0; i < n; i++) {
        char *end;
        unsigned long score = strtoul(word(), &end, 10);
        if (*end == '\0' && ++count[score] > count[0])
            count[0] = count[score];
    }
    return count + 1;
}

int main(void)
{
    for (int groups = atoi(word()); groups > 0; groups--) {
        int n;
        sscanf(word(), "%i", &n);
        int *count = tally(n);
        for (int level = count[-1]; level > 0; level--) {
            char row[32] = "";
            for (int s = 0; s < 5; s++)
                strcat(row, count[s] >= level ? "* " : "  ");
            while (row[strlen(row) - 1] == ' ')
                row[strlen(row) - 1] = 0;
            printf("%s\n", row);
        }
        printf("1 2 3 4 5\n");
    }
    return 0;
}
