// input: 3 10 20 30
#include <cstdio>

struct Shape {
    int sides;
    explicit Shape(int count) : sides(count) {}
};

class Counter : public Shape {
    int total = 0;

public:
    Counter() : Shape(4) {}

    void add(int amount)
    {
        total += amount;
    }

    int value() const
    {
        return total * sides;
    }
};

void halve(int &number)
{
    number /= 2;
}

template <typename T> T twice(T value)
{
    return value + value;
}

int main()
{
    int n;
    std::scanf("%d", &n);
    int *items = new int[n];
    Counter counter;
    for (int i = 0; i < n; i++) {
        std::scanf("%d", &items[i]);
        halve(items[i]);
        counter.add(items[i]);
    }
    int result = twice(counter.value());
    double ratio = twice(0.25);
    std::printf("%d %f\n", result, ratio);
    delete[] items;
    return 0;
}
