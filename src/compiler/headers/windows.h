/* Stands in for the part of windows.h that console programs use. Nothing here has any effect. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT, DWORD;
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

#define TRUE 1
#define FALSE 0
enum { CP_ACP, CP_UTF8 = 65001 };
enum { STD_ERROR_HANDLE = -12, STD_OUTPUT_HANDLE, STD_INPUT_HANDLE };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

#ifndef __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#define ZeroMemory(start, size) memset(start, 0, size)

static inline void Sleep(DWORD milliseconds) {}
static inline DWORD GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }
static inline HANDLE GetStdHandle(DWORD which) { return 0; }
static inline UINT GetConsoleOutputCP(void) { return CP_UTF8; }
static inline BOOL SetConsoleCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleTitleA(const void *title) { return TRUE; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return TRUE; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) { return TRUE; }
static inline BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *cursor) { return TRUE; }
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return TRUE; }
#define SetConsoleTitle SetConsoleTitleA
#define SetConsoleTitleW SetConsoleTitleA
#define TEXT(text) text
