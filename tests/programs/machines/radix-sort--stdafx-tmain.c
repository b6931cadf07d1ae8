// expect: pass
// Visual C++: stdafx.h brings stdio.h and tchar.h; _tmain reads with gets_s and sscanf_s.
#include "stdafx.h"

int _tmain(int argc, _TCHAR* argv[])
{
	char szLine[128];
	int a[5];
	gets_s(szLine, sizeof(szLine));
	sscanf_s(szLine, "%d %d %d %d %d", &a[0], &a[1], &a[2], &a[3], &a[4]);
	for (int nPass = 1, nPlace = 1; nPass <= 2; nPass++, nPlace *= 10)
	{
		for (int i = 1; i < 5; i++)
		{
			for (int j = i; j > 0 && a[j - 1] / nPlace % 10 > a[j] / nPlace % 10; j--)
			{
				int nTemp = a[j];
				a[j] = a[j - 1];
				a[j - 1] = nTemp;
			}
		}
		printf("After pass %d :\n%d %d %d %d %d\n", nPass, a[0], a[1], a[2], a[3], a[4]);
	}
	return 0;
}
