/* Stands in for tchar.h, and for the stdafx.h or pch.h of a Visual C++ console project. */
#pragma once
#include <stdio.h>
#include <string.h>

typedef char _TCHAR, TCHAR;
#define _tmain main
#define _T(text) text
#define _tprintf printf
#define _tscanf scanf
