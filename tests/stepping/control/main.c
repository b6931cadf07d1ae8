// input: 3 b
#include <stdio.h>

int square(int x) { return x * x; }

int trace(int n, int m[n][n]) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum += m[i][i];
  return sum;
}

int main() {
  int n, i = 0, total = 0;
  char kind;
  scanf("%d %c", &n, &kind);
  typedef int row[n];
  row m[n];
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      if (r > c) {
        m[r][c] = 0;
        continue;
      }
      m[r][c] = square(r) + square(c);
    }
  while (1) {
    int total = i * 10;
    if (++i > 2 ||
        total > 50)
      break;
  }
  do {
    switch (kind) {
    case 'a':
      total += 1;
      break;
    case 'b':
      total += 2;
    default:
      total *= 2;
    }
    kind--;
  } while (kind >= 'a');
again:
  total -= 3;
  if (total > 0)
    goto again;
  int (*measure)(int) = square;
  total = measure(total);
  printf("%d %d\n",
         total,
         trace(n, m));
}
