// expect: pass
// With only these headers, Dev-C++ leaves all these names to the student.
// says: yours was renamed
#include <iostream>
#include <string>
using namespace std;

struct vector {
    int array[16], size;
};
int count, size, data[2], round, log;
int floor(double x) { return x; }

int main()
{
    vector sums = {{0}, 16};
    string heading = "The sum of these two tables is >";
    size = heading.size();
    for (count = 0; count < size && cin >> data[0]; count++)
        sums.array[count % sums.size] += data[0];
    cout << heading << endl;
    for (round = 0; round < 16; round++)
        cout << sums.array[round + log + floor(0.5)] << (round % 4 == 3 ? "\n" : " ");
}
