#include "exercise.h"

int longest_rise(const int values[], int n) {
    int longest = 1, current = 1;
    for (int i = 1; i < n; i++) {
        current = values[i] > values[i - 1] ? current + 1 : 1;
        if (current > longest) {
            longest = current;
        }
    }
    return longest;
}
