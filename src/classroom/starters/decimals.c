#include <math.h>
#include <stdio.h>

int main(void) {
    int n;
    double x, y, length = 0;
    scanf("%d %lf %lf", &n, &x, &y);
    for (int i = 1; i < n; i++) {
        double next_x, next_y;
        scanf("%lf %lf", &next_x, &next_y);
        length += sqrt((next_x - x) * (next_x - x) + (next_y - y) * (next_y - y));
        x = next_x;
        y = next_y;
    }
    printf("%.4f\n", length);
    return 0;
}
