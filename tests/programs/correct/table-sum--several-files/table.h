#ifndef TABLE_H
#define TABLE_H

enum { SIDE = 4 };

extern long long totals[][SIDE];
extern const char heading[];
extern int loaded;

void load(void);

static inline char separator(int column) { return column == SIDE - 1 ? '\n' : ' '; }

#endif
