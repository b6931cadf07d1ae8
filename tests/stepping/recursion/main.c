// input: 4
#include <stdio.h>

int moves;

int is_odd(int n);

int is_even(int n)
{
    if (n == 0)
        return 1;
    return is_odd(n - 1);
}

int is_odd(int n)
{
    return n != 0 && is_even(n - 1);
}

long fibonacci(int n, long known[])
{
    if (n < 2)
        return n;
    if (known[n] == 0)
        known[n] = fibonacci(n - 1, known) + fibonacci(n - 2, known);
    return known[n];
}

void hanoi(int discs, char from, char to, char spare)
{
    if (discs == 0)
        return;
    hanoi(discs - 1, from, spare, to);
    moves++;
    hanoi(discs - 1, spare, to, from);
}

int main(void)
{
    int n;
    long known[8] = {0};
    scanf("%d", &n);
    long answer = fibonacci(n + 1, known);
    hanoi(n - 1, 'A', 'C', 'B');
    printf("%ld %d %d\n", answer, moves, is_even(n));
    return 0;
}
