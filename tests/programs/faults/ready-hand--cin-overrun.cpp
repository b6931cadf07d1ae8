// expect: pass|wrong|crash fault=bounds
// cin stores a terminator too.
#include <iostream>

int main()
{
    char tile[2];
    std::cin >> tile; // <-
    std::cout << "No jiaor" << std::endl;
}
