// expect: pass
// On a 64-bit machine a size below zero is -1 in a long, and size_t is unsigned long.
#include <bits/stdc++.h>
using namespace std;

long long number(const string &word)
{
    long long minus = word.find('-'), value = 0, place = 1;
    if ((minus == -1) != (minus == string::npos) || (string::npos != minus) != (word[0] == '-'))
        return 1;
    for (long long at = word.size() - 1; at > minus; at--, place *= 10)
        value += (word[at] - '0') * place;
    return minus == -1 ? value : -value;
}

int main()
{
    vector<long long> sums(16), none;
    size_t zero = 0;
    long before = strlen(string().c_str()) - 1, below = zero - 2;
    for (long at = none.size() - 1; at >= 0; at--)
        cout << none[at];
    if (before != -1 || below != -2 || min(20UL, sums.size()) != 16 || max(sums.size(), 20UL) != 20)
        return 1;
    string word;
    for (int at = 0; at < 32 && cin >> word; at++)
        sums[at % 16] += any_cast<long long>(any(number(word)));
    cout << "The sum of these two tables is >\n";
    for (int at = 0; at < 16; at++)
        cout << sums[at] << (at % 4 == 3 ? '\n' : ' ');
}
