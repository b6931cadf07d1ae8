// expect: pass
// Short and long strings, string streams, iomanip, tuples, and a global that is built before main.
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <tuple>
using namespace std;

const string NAMES[12] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};

constexpr int serial(int y, int m)
{
    return m < 3 ? serial(y - 1, m + 12) : 365 * y + y / 4 - y / 100 + y / 400 + (153 * m - 457) / 5;
}

tuple<string, int, int> describe(int year, int month)
{
    int start = serial(year, month);
    return {NAMES[month - 1] + ". " + to_string(year), (start + 2) % 7, serial(year, month + 1) - start};
}

int main()
{
    string line;
    getline(cin, line);
    size_t used;
    int year = stoi(line, &used), month;
    istringstream(line.substr(used)) >> month;

    auto [title, column, length] = describe(year, month);
    cout << title.c_str() << "\nMon Tue Wed Thu Fri Sat Sun\n" << setfill('-') << setw(28) << '\n';
    ostringstream week;
    week << string(4 * column, ' ');
    for (int day = 1; day <= length; day++) {
        week << right << setw(3) << day << ' ';
        if (++column % 7 == 0 || day == length) {
            string text = week.str();
            if (text[text.size()] == '\0')
                text.pop_back();
            cout << text << endl;
            week.str("");
        }
    }
    return 0;
}
