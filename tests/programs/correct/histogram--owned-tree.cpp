// expect: pass
// Recursive members and destructors over unique_ptr, references returned from recursion, and a guard object.
#include <algorithm>
#include <iostream>
#include <memory>
#include <string>

struct Node {
    int score, votes = 0;
    std::unique_ptr<Node> low, high;
    explicit Node(int s) : score(s) {}

    int &operator[](int s)
    {
        if (s == score)
            return votes;
        auto &next = s < score ? low : high;
        if (!next)
            next = std::make_unique<Node>(s);
        return (*next)[s];
    }
    int tallest() const { return std::max({votes, low ? low->tallest() : 0, high ? high->tallest() : 0}); }
};

struct PrintOnLeaving {
    std::string text;
    ~PrintOnLeaving() { std::cout << text.erase(text.find_last_not_of(' ') + 1) << '\n'; }
};

void draw(Node &root, int level)
{
    if (level > root.tallest())
        return;
    PrintOnLeaving row{level ? "" : "1 2 3 4 5"};
    for (int s = 1; level && s <= 5; s++)
        row.text.append(root[s] < level ? "  " : "* ");
    draw(root, level + 1);
}

int main()
{
    int groups;
    for (std::cin >> groups; groups > 0; groups--) {
        auto root = std::make_shared<Node>(3);
        int n;
        std::cin >> n;
        auto scores = std::unique_ptr<int[]>(new int[n]);
        for (int i = 0; i < n; i++)
            std::cin >> scores[i];
        std::for_each(scores.get(), scores.get() + n, [root](int s) { (*root)[s]++; });
        draw(*root, 0);
    }
}
