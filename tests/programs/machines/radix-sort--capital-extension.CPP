// expect: pass
// Dev-C++: a capital extension is C++; cout prompts before each cin, and system("PAUSE").
#include <cstdlib>
#include <iostream>

using namespace std;

int main(int argc, char *argv[])
{
    int num[5];
    for (int i = 0; i < 5; i++) {
        cout << "請輸入第" << i + 1 << "個兩位數: ";
        cin >> num[i];
    }
    for (int pass = 1; pass <= 2; pass++) {
        int place = pass == 1 ? 1 : 10;
        for (int round = 0; round < 4; round++)
            for (int i = 0; i < 4; i++)
                if (num[i] / place % 10 > num[i + 1] / place % 10)
                    swap(num[i], num[i + 1]);
        cout << "After pass " << pass << " :" << endl;
        for (int i = 0; i < 5; i++)
            cout << num[i] << (i < 4 ? " " : "\n");
    }
    system("PAUSE");
    return EXIT_SUCCESS;
}
