#include <stdio.h>

int main(void) {
    int bracket, depth = 0;
    while ((bracket = getchar()) != '\n' && bracket != EOF && depth >= 0) depth += bracket == '(' ? 1 : -1;
    puts(depth == 0 ? "yes" : "no");
    return 0;
}
