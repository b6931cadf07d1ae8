#pragma once

extern const char *const names[13];

int leap(int year);
int days_in(int year, int month);
long through_year(int year);
long before_year(int year, long (*count)(int));
