// expect: pass|wrong|crash fault=freed
// A function deletes the array that it returns.
#include <iostream>

int *read_table(int cells)
{
    int *table = new int[cells];
    for (int i = 0; i < cells; i++) {
        int value;
        std::cin >> value;
        table[i] = value;
    }
    delete[] table;
    return table;
}

int main()
{
    int *a = read_table(16);
    int *b = read_table(16);
    std::cout << "The sum of these two tables is >\n";
    for (int i = 0; i < 16; i++) {
        long long sum = static_cast<long long>(a[i]) + b[i]; // <-
        std::cout << sum << (i % 4 == 3 ? '\n' : ' ');
    }
    delete[] a;
    delete[] b;
}
