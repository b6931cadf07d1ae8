// expect: pass
// Recursive templates and generic lambdas, strings by value, a set of results and a static local object.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <set>
#include <string>
#include <vector>

namespace flowers {
template <class T>
T power(T base, unsigned n)
{
    return n == 0 ? T{1} : n % 2 ? base * power(base, n - 1) : power(base * base, n / 2);
}

std::set<long long> &found()
{
    static std::set<long long> numbers;
    return numbers;
}
}

int main()
{
    using flowers::power;
    unsigned n;
    std::cin >> n;
    std::vector<long long> weight(10);
    std::iota(weight.begin(), weight.end(), 0);
    std::transform(weight.begin(), weight.end(), weight.begin(), [n](auto d) { return power(d, n); });

    auto grow = [&](auto &self, std::string digits, long long sum) -> void {
        if (digits.size() < n) {
            for (char d = digits.empty() ? '0' : digits.back(); d <= '9'; d++)
                self(self, digits + d, sum + weight[d - '0']);
            return;
        }
        std::string text = std::to_string(sum);
        std::sort(text.begin(), text.end());
        if (text == digits)
            flowers::found().insert(sum);
    };
    grow(grow, "", 0);
    for (long long number : flowers::found())
        std::cout << number << '\n';
}
