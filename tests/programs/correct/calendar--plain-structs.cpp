// expect: pass
// C habits in C++: cin into char arrays, constructors that leave members unset, swap, and deep recursion.
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

struct Month {
    char name[8];
    int days, holidays;
    Month() {}
    Month(const char *text, int n) : days(n)
    {
        strncpy(name, text, 3);
        name[3] = 0;
    }
};

bool leap(const int &y) { return y % 100 ? y % 4 == 0 : y % 400 == 0; }

void advance_to(int year, int &column)
{
    if (year == 1900) {
        column = 0;
    } else {
        advance_to(year - 1, column);
        (column += 1 + leap(year - 1)) %= 7;
    }
}

int main()
{
    char first[16], second[16];
    cin >> setw(16) >> first >> ws;
    cin.getline(second, sizeof second);
    int year = atoi(first), month = atoi(second), column;

    vector<Month> months(1);
    for (int m = 0; m < 12; m++)
        months.push_back(Month(&"JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"[m * 3], 31 - m % 7 % 2));
    months[2].days = 28 + leap(year);
    advance_to(year, column);
    for (int m = 1; m < month; m++)
        column = (column + months[m].days) % 7;
    Month shown;
    swap(shown, months[month]);

    cout << shown.name << ". " << year << "\nMon Tue Wed Thu Fri Sat Sun\n---------------------------\n";
    cout << setw(4 * column) << "";
    for (int d = 1; d <= shown.days; d++)
        cout << setw(3) << d << ((column + d) % 7 && d < shown.days ? " " : "\n");
    return 0;
}
