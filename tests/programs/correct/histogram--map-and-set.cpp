// expect: pass
// map, set and unordered_map, structured bindings, erasing while iterating, and vector<bool>.
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

int main()
{
    int groups, n, score;
    std::cin >> groups;
    while (groups-- && std::cin >> n) {
        std::unordered_map<int, int> votes;
        std::map<int, std::set<int>, std::greater<>> reached;
        while (n-- && std::cin >> score)
            reached[++votes[score]].insert(score);
        for (auto it = reached.begin(); it != reached.end(); it = reached.erase(it)) {
            const auto &[level, scores] = *it;
            std::vector<bool> lit(*scores.rbegin());
            for (int s : scores)
                lit[s - 1] = votes.at(s) >= level;
            std::string row;
            for (bool on : lit)
                row += on ? "* " : "  ";
            row.back() = '\n';
            std::cout << row;
        }
        std::cout << "1 2 3 4 5" << std::endl;
    }
}
