// expect: pass
// Pairs, optional, next_permutation, and a lambda that calls itself through std::function.
#include <bits/stdc++.h>
#define all(v) v.begin(), v.end()
using namespace std;
typedef pair<char, int> Tile;

optional<Tile> pairOf(vector<Tile> v) {
    sort(all(v));
    do {
        int step = v[3].second - v[2].second;
        bool suited = v[2].first == v[3].first && v[3].first == v[4].first;
        if (v[0] == v[1] && suited && (step == 0 || step == 1) && v[4].second - v[3].second == step)
            return v[0];
    } while (next_permutation(all(v)));
    return nullopt;
}

int main() {
    vector<Tile> hand(4);
    for (auto &[suit, rank] : hand) cin >> rank >> suit;
    function<string(string_view, int)> waits = [&](string_view suits, int rank) -> string {
        if (suits.empty()) return "";
        if (rank > 9) return waits(suits.substr(1), 1);
        Tile tile = make_pair(suits[0], rank);
        hand.push_back(tile);
        optional<Tile> eyes = count(all(hand), tile) < 5 ? pairOf(hand) : nullopt;
        hand.pop_back();
        string mine = eyes ? to_string(rank) + suits[0] + "." : string();
        return mine + waits(suits, rank + 1);
    };
    string answer = waits("TBW", 1);
    printf("%s\n", answer.empty() ? "No jiaor" : answer.c_str());
}
