// expect: pass
// Dev-C++: fflush(stdin) after each value keeps the rest of the line; getch waits at the end.
#include <conio.h>
#include <stdio.h>

int main()
{
    int a[5], b[5], i, d, n, pass;
    for (i = 0; i < 5; i++) {
        printf("Number %d of 5, please: ", i + 1);
        scanf("%d", &a[i]);
        fflush(stdin);
    }
    for (pass = 1; pass <= 2; pass++) {
        n = 0;
        for (d = 0; d < 10; d++)
            for (i = 0; i < 5; i++)
                if ((pass == 1 ? a[i] % 10 : a[i] / 10) == d)
                    b[n++] = a[i];
        printf("After pass %d :\n", pass);
        for (i = 0; i < 5; i++)
            printf("%d%c", a[i] = b[i], i < 4 ? ' ' : '\n');
    }
    printf("Press any key to continue . . .");
    getch();
    return 0;
}
