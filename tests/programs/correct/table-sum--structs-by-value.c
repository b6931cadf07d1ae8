// expect: pass
// Structs with padding and with fields never set are passed, returned and assigned whole.
#include <stdio.h>

typedef struct { char tag; long long value; short spare; } Cell;
typedef struct { char title[13]; int size; Cell at[5][5]; } Table;

Cell cell(long long value)
{
    Cell c;
    c.value = value;
    return c;
}

Table input(void)
{
    Table t;
    t.size = 4;
    for (int i = 0; i < t.size; i++)
        for (int j = 0; j < t.size; j++)
            scanf("%lld", &t.at[i][j].value);
    return t;
}

Cell plus(Cell x, Cell y) { return cell(x.value + y.value); }

Table add(Table a, Table b)
{
    for (int i = 0; i < a.size; i++)
        for (int j = 0; j < a.size; j++)
            a.at[i][j] = plus(a.at[i][j], b.at[i][j]);
    return a;
}

int main(void)
{
    Table first = input(), sum, copy;
    copy = sum = add(first, input());
    puts("The sum of these two tables is >");
    for (int i = 0; i < 4; i++)
        printf("%lld %lld %lld %lld\n", sum.at[i][0].value, copy.at[i][1].value, copy.at[i][2].value,
               cell(sum.at[i][3].value).value);
    return 0;
}
