// expect: pass
// new[] and delete[] of plain values and of objects, with copying, moving and destructors.
#include <algorithm>
#include <cstdio>
#include <utility>

class Row {
public:
    Row() : data(new long long[4]()) {}
    Row(const Row &other) : data(new long long[4]) { std::copy(other.data, other.data + 4, data); }
    Row(Row &&other) noexcept : data(std::exchange(other.data, nullptr)) {}
    Row &operator=(Row other)
    {
        std::swap(data, other.data);
        return *this;
    }
    ~Row() { delete[] data; }
    long long &operator[](int i) { return data[i]; }

private:
    long long *data;
};

Row plus(Row a, Row &b, int column = 0)
{
    if (column == 4)
        return a;
    a[column] += b[column];
    return plus(std::move(a), b, column + 1);
}

Row scratch;

int main()
{
    Row *rows = new Row[8];
    for (int r = 0; r < 8; r++) {
        for (int c = 0; c < 4; c++)
            std::scanf("%lld", &scratch[c]);
        rows[r] = scratch;
    }
    std::puts("The sum of these two tables is >");
    for (int r = 0; r < 4; r++) {
        Row *sum = new Row(plus(rows[r], rows[r + 4]));
        std::printf("%lld %lld %lld %lld\n", (*sum)[0], (*sum)[1], (*sum)[2], (*sum)[3]);
        delete sum;
    }
    delete[] rows;
    return 0;
}
