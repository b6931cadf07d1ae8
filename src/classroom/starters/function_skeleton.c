#include "exercise.h"

int longest_rise(const int values[], int n) {
    return 0;
}
