// expect: wrong|crash fault=bounds
// A vector of five is indexed by scores from 1 to 5.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int groups;
    cin >> groups;
    while (groups--) {
        int n;
        cin >> n;
        vector<int> votes(5);
        for (int i = 0; i < n; i++) {
            int score;
            cin >> score;
            votes[score]++; // <-
        }
        for (int level = *max_element(votes.begin(), votes.end()); level > 0; level--) {
            string row;
            for (size_t s = 1; s < votes.size(); s++)
                row += votes[s] >= level ? "* " : "  ";
            cout << row.substr(0, row.rfind('*') + 1) << endl;
        }
        cout << "1 2 3 4 5" << endl;
    }
    return 0;
}
