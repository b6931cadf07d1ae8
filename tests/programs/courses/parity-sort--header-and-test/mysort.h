// expect: pass
// The definitions stand in the header, and the student's main reads in its own way.
// says: hw0401.c was set aside
static int rank(int32_t a, int32_t b) { return (a & 1) != (b & 1) ? a & 1 : a & 1 ? a > b : a < b; }

void mysort(int32_t a[], int32_t size)
{
    for (int i = 0; i < size; i++)
        for (int j = i + 1; j < size; j++)
            if (rank(a[i], a[j])) {
                int32_t kept = a[i];
                a[i] = a[j];
                a[j] = kept;
            }
}

void myprint(int32_t a[], int32_t size)
{
    if (size == 0) puts("Error: empty array");
    for (int i = 0; i < size; i++) printf(i ? " %d" : "%d", a[i]);
}
