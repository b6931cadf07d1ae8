// expect: pass
// MinGW's headers leave these names to the student, and its gcc needs no static with inline.
// says: yours was renamed
#include <stdio.h>
#include <math.h>

int y1, index;
inline int twice(int n) { return 2 * n; }
int getline(char line[], int limit) { return line[0] = limit; }

int main(void)
{
    int sum[16] = {0}, cell;
    for (int i = 0; i < 32; i++) {
        scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    char line[1];
    sum[0] += y1 + index + twice(getline(line, 0));
    for (int i = 0; i < 16; i++) printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
    return 0;
}
