#include <stdio.h>

int main(void) {
    int amount, balance = 0, lowest = 0;
    while (scanf("%d", &amount) == 1 && amount != 0) {
        balance += amount;
        if (balance < lowest) {
            lowest = balance;
        }
    }
    printf("%d %d\n", balance, lowest);
    return 0;
}
