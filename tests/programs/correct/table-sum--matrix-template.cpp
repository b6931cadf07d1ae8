// expect: pass
// A class template with overloaded operators, references, std::array and unsynchronised streams.
#include <array>
#include <iostream>

template <typename T, int N>
class Matrix {
    std::array<std::array<T, N>, N> cells;

public:
    T &operator()(int r, int c) { return cells[r][c]; }
    const T &operator()(int r, int c) const { return cells.at(r).at(c); }

    Matrix &operator+=(const Matrix &other)
    {
        for (int i = 0; i < N * N; ++i)
            (*this)(i / N, i % N) += other(i / N, i % N);
        return *this;
    }
    friend Matrix operator+(Matrix a, const Matrix &b) { return a += b; }
    friend std::istream &operator>>(std::istream &in, Matrix &m)
    {
        for (auto &row : m.cells)
            for (T &cell : row)
                in >> cell;
        return in;
    }
};

template <typename T, int N>
std::ostream &operator<<(std::ostream &out, const Matrix<T, N> &m)
{
    for (int r = 0; r < N; ++r)
        for (int c = 0; c < N; ++c)
            out << m(r, c) << " \n"[c == N - 1];
    return out;
}

int main()
{
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    Matrix<long long, 4> a, b;
    std::cin >> a >> b;
    const auto &sum = a + b;
    std::cout << "The sum of these two tables is >\n" << sum;
}
