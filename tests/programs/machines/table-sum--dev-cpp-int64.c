// expect: pass
// Dev-C++: __int64 with %I64d in both directions, a prompt for each row, and system("pause").
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
	__int64 t[2][4][4];
	int k, i, j;
	printf("Enter two 4x4 matrix:\n");
	for (k = 0; k < 2; k++)
		for (i = 0; i < 4; i++) {
			printf("Enter the row %d elements of Table %d : ", i + 1, k + 1);
			for (j = 0; j < 4; j++)
				scanf("%I64d", &t[k][i][j]);
		}
	printf("The sum of these two tables is >\n");
	for (i = 0; i < 4; i++) {
		for (j = 0; j < 4; j++)
			printf("%12I64d", t[0][i][j] + t[1][i][j]);
		printf("\n");
	}
	system("pause");
	return 0;
}
