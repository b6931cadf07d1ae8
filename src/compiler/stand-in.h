/* Stands in for conio.h and windows.h. runtime.c defines these. */
#pragma once
#include <stdlib.h>
#include <string.h>

int getch(void);
int _getch(void);
int getche(void);
int kbhit(void);
void clrscr(void);
void Sleep(unsigned milliseconds);
int SetConsoleOutputCP(unsigned page);
