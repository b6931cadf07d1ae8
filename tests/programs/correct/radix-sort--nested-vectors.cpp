// expect: pass
// Nested vectors that grow and are cleared, queues, stream iterators and a lambda that captures.
#include <bits/stdc++.h>
using namespace std;

int main()
{
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    vector<int> a{istream_iterator<int>(cin), istream_iterator<int>()};
    vector<vector<int>> bins;
    int place = 1;
    auto key = [&place](int x) -> size_t { return x / place % 10; };
    for (int pass : {1, 2}) {
        bins.clear();
        for (int x : a) {
            if (key(x) >= bins.size()) bins.resize(key(x) + 1);
            bins[key(x)].push_back(x);
        }
        queue<int> q;
        for (const auto &bin : bins)
            for (size_t i = 0; i < bin.size(); i++) q.push(bin[i]);
        a.erase(a.begin(), a.end());
        for (; !q.empty(); q.pop()) a.insert(a.end(), q.front());
        cout << "After pass " << pass << " :" << endl;
        copy(&a[0], &a.back(), ostream_iterator<int>(cout, " "));
        cout << *a.rbegin() << endl;
        place *= 10;
    }
    return 0;
}
