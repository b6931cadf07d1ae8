// expect: pass
// Recursive functions hold variable-length arrays and hand pointers to their own locals down.
#include <stdio.h>

void sort_by(int place, int n, int a[n])
{
    if (n < 2)
        return;
    int nl = n / 2, nr = n - nl;
    int left[nl], right[nr];
    for (int i = 0; i < n; i++)
        *(i < nl ? &left[i] : &right[i - nl]) = a[i];
    sort_by(place, nl, left);
    sort_by(place, nr, right);
    for (int i = 0, j = 0; i + j < n;) {
        int *to = &a[i + j];
        if (j == nr || (i < nl && left[i] / place % 10 <= right[j] / place % 10))
            *to = left[i++];
        else
            *to = right[j++];
    }
}

void passes(int pass, int place, int n, const int *before)
{
    if (pass > 2)
        return;
    int now[1][n];
    for (int i = 0; i < n; i++)
        now[0][i] = before[i];
    sort_by(place, n, now[0]);
    printf("After pass %d :\n", pass);
    for (int i = 0; i < n; i++) {
        char word[2 + i + 1];
        snprintf(word, sizeof word, "%d", now[0][i]);
        printf("%s%c", word, i == n - 1 ? '\n' : ' ');
    }
    passes(pass + 1, place * 10, n, *now);
}

int main(void)
{
    int a[5];
    scanf("%d %d %d %d %d", a, a + 1, a + 2, a + 3, a + 4);
    passes(1, 1, 5, a);
    return 0;
}
