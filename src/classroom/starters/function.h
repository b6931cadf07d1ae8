int longest_rise(const int values[], int n);
