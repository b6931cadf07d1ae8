#include <stdio.h>
#include <string.h>

int main(void) {
    char command[6], names[40][9];
    int head = 0, tail = 0;
    while (scanf("%5s", command) == 1 && strcmp(command, "END") != 0) {
        if (strcmp(command, "join") == 0) scanf("%8s", names[tail++]);
        else puts(head < tail ? names[head++] : "nobody");
    }
    return 0;
}
