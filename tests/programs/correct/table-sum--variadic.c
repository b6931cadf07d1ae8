// expect: pass
// Own variadic functions, with va_copy, vscanf, vsnprintf and vprintf.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

int ask(const char *format, ...)
{
    va_list ap;
    va_start(ap, format);
    int got = vscanf(format, ap);
    va_end(ap);
    return got;
}

void say(const char *format, ...)
{
    va_list ap;
    va_start(ap, format);
    vprintf(format, ap);
    va_end(ap);
}

char *text_of(const char *format, ...)
{
    va_list ap, again;
    va_start(ap, format);
    va_copy(again, ap);
    size_t room = vsnprintf(NULL, 0, format, ap) + 1;
    char *text = malloc(room);
    vsnprintf(text, room, format, again);
    va_end(again);
    va_end(ap);
    return text;
}

long long total(int count, ...)
{
    long long sum = 0;
    va_list ap;
    for (va_start(ap, count); count > 0; count--)
        sum += va_arg(ap, int);
    va_end(ap);
    return sum;
}

int main(void)
{
    int m[8][4];
    for (int r = 0; r < 8; r++)
        ask("%d%d%d%d", &m[r][0], &m[r][1], &m[r][2], &m[r][3]);
    say("The sum of these %s tables is %c\n", "two", '>');
    for (int i = 0; i < 16; i++) {
        char *word = text_of("%lld", total(2, m[i / 4][i % 4], m[4 + i / 4][i % 4]));
        say("%s%c", word, i % 4 < 3 ? ' ' : '\n');
        free(word);
    }
    return 0;
}
