// expect: pass
// Virtual functions, two base classes, dynamic_cast, unique_ptr and a stable sort of strings.
#include <algorithm>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

struct Numbered {
    static inline int made = 0;
    int number = ++made;
    virtual ~Numbered() { --made; }
};

struct Pass {
    virtual ~Pass() = default;
    virtual char key(const std::string &word) const = 0;
    void run(std::vector<std::string> &words) const
    {
        std::stable_sort(words.begin(), words.end(), [this](auto &a, auto &b) { return key(a) < key(b); });
    }
};

struct Units : Numbered, Pass {
    char key(const std::string &word) const override { return word.back(); }
};

struct Tens final : Units {
    char key(const std::string &word) const override { return Units::key(word.substr(0, 1)); }
};

int main()
{
    std::vector<std::string> words(5);
    for (auto &word : words)
        std::cin >> word;
    std::vector<std::unique_ptr<Pass>> passes;
    passes.push_back(std::make_unique<Units>());
    passes.emplace_back(new Tens);
    for (const auto &pass : passes) {
        pass->run(words);
        std::cout << "After pass " << dynamic_cast<Numbered *>(pass.get())->number << " :\n";
        for (auto &word : words)
            std::cout << word << (&word == &words.back() ? '\n' : ' ');
    }
}
