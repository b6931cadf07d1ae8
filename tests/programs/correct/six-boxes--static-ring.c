// expect: pass
// Globals are initialised with pointers to each other, into an array's middle and one past its end.
#include <stdio.h>

int box[7];

static struct Seat { int *value; const struct Seat *left, *right; } ring[6] = {
    {&box[1], &ring[5], &ring[1]}, {&box[2], &ring[0], &ring[2]}, {&box[3], &ring[1], &ring[3]},
    {box + 4, ring + 2, ring + 4}, {box + 5, ring + 3, ring + 5}, {box + 6, ring + 4, ring},
};
static int *const first = box + 1, *const past = box + 7;

void init(void)
{
    const struct Seat *s = ring;
    do
        *s->value = 2;
    while ((s = s->right) != ring);
}

void rules(int num)
{
    struct Seat s = ring[num - 1];
    *s.value += 2;
    (*s.left->value)--;
    --*s.right->value;
}

static const char *cell(int value)
{
    static char text[2][12];
    static unsigned turn = -1;
    sprintf(text[++turn % 2], "%3d", value);
    return text[turn % 2];
}

void displaybox(void)
{
    static const char *heading = "Box # :  1  2  3  4  5  6\n";
    printf("%sValue :", heading);
    heading = "";
    for (int *p = first; p != past; p += 2) {
        const char *one = cell(p[0]), *two = cell(p[1]);
        printf("%s%s", one, two);
    }
    printf("\n");
}

int endgame(void)
{
    int *p = past;
    while (p != first)
        if (*--p < 0)
            return 1;
    return 0;
}
