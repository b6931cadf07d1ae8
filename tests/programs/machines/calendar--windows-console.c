// expect: pass
// windows.h: code pages, Sleep and system do nothing; Chinese prompts stand before each value.
#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable : 4996)
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main()
{
    const char *yue[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    int tian[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int y, m, w, i;
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCP(65001);
    system("cls");
    printf("请输入年份（1900-9999）：");
    scanf("%d", &y);
    printf("请输入月份（1-12）：");
    scanf("%d", &m);
    Sleep(500);
    if (y % 400 == 0 || (y % 4 == 0 && y % 100 != 0)) tian[1]++; // 闰年
    w = y - 1 + (y - 1) / 4 - (y - 1) / 100 + (y - 1) / 400;
    for (i = 1; i < m; i++) w += tian[i - 1];
    printf("%s. %d\nMon Tue Wed Thu Fri Sat Sun\n---------------------------\n", yue[m - 1], y);
    for (i = 0; i < w % 7; i++) printf("    ");
    for (i = 1; i <= tian[m - 1]; i++)
        printf("%3d%c", i, (w + i) % 7 == 0 || i == tian[m - 1] ? '\n' : ' ');
    printf("请按任意键继续. . .");
    _getch();
    return 0;
}
