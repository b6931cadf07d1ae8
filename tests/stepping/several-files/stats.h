struct summary {
    int least, most;
    double mean;
};

extern int swaps;

void sort(int items[], int count);
struct summary summarise(const int *items, int count);

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}
