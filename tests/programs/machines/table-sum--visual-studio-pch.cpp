// expect: pass
// Visual C++ saves C as .cpp: pch.h, tchar.h, #pragma warning, and the array forms of sprintf_s and strcpy_s.
#include "pch.h"
#include <stdio.h>
#include <string.h>
#include <tchar.h>
#pragma warning(disable : 6031)

int _tmain(int argc, TCHAR* argv[])
{
	__int64 sum[16] = { 0 };
	char title[40], cell[24];
	for (int i = 0; i < 32; i++)
	{
		int value;
		scanf_s("%d", &value);
		sum[i % 16] += value;
	}
	strcpy_s(title, "The sum of these two tables is >");
	puts(title);
	for (int i = 0; i < 16; i++)
	{
		sprintf_s(cell, "%I64d", sum[i]);
		printf("%s%c", cell, i % 4 == 3 ? '\n' : ' ');
	}
	return 0;
}
