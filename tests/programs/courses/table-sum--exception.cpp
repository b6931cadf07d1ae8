// expect: pass
// try and catch compile, and an input on which something is thrown is left out.
// says: threw an exception
#include <cstdio>

int main()
{
    int sum[16] = {}, cell;
    for (int i = 0; i < 32; i++) {
        std::scanf("%d", &cell);
        sum[i % 16] += cell;
    }
    try {
        if (sum[0] == -2) throw 1;
    } catch (int) {
    }
    for (int i = 0; i < 16; i++) std::printf("%d%c", sum[i], i % 4 == 3 ? '\n' : ' ');
}
