// expect: pass
// Own functions and variables bear names that POSIX uses, or that belong to headers not included.
#include <stdio.h>

int data[5], link[5], y1 = 1;
static int time;

void read(void)
{
    for (int i = 0; i < 5; i++)
        scanf("%d", &data[i]);
}

void write(int pass)
{
    printf("After pass %d :\n", pass);
    for (int i = 0; i < 5; i++)
        printf("%d%c", data[i], i < 4 ? ' ' : '\n');
}

static int index(int value) { return value / y1 % 10; }

void select(int digit, int *count)
{
    for (int i = 0; i < 5; i++)
        if (index(data[i]) == digit)
            link[(*count)++] = data[i];
}

int main(void)
{
    read();
    while (++time <= 2) {
        int free = 0;
        for (int digit = 0; digit <= 9; digit++)
            select(digit, &free);
        while (free-- > 0)
            data[free] = link[free];
        write(time);
        y1 *= 10;
    }
    return 0;
}
