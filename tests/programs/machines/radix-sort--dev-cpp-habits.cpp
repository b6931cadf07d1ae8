// expect: pass
// What g++ lets through: main with no type, a variable-length array set to {0}, register, __gcd.
#include <stdio.h>
#include <algorithm>

main()
{
    char *heading = "After pass %d :\n";
    int n = 5, data[n] = {0};
    for (register int i = 0; i < n; i++) scanf("%d", &data[i]);
    for (int pass = 1, place = std::__gcd(2, 3); pass <= 2; pass++, place *= 10) {
        std::stable_sort(data, data + n, [&](int a, int b) { return a / place % 10 < b / place % 10; });
        printf(heading, pass);
        for (int i = 0; i < n; i++) printf("%d%c", data[i], i + 1 < n ? ' ' : '\n');
    }
}
