use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Read two tables of 4 rows and 4 columns. Print a third, in which each cell is the sum of the two cells in the same place.",
        "讀入兩個 4 列 4 欄的表格，再印出第三個表格：它的每一格，是前兩個表格同一位置的和。",
        "读入两个 4 行 4 列的表格，再输出第三个表格：它的每一格，是前两个表格同一位置的和。",
    ),
    input_format: phrase!(
        "32 whole numbers that fit in `int32_t`: table 1 row by row, then table 2.",
        "32 個 `int32_t` 範圍內的整數：先逐列輸入表格 1，再輸入表格 2。",
        "32 个 `int32_t` 范围内的整数：先逐行输入表格 1，再输入表格 2。",
    ),
    output_format: phrase!(
        "The line `The sum of these two tables is >`, then four rows of four sums with single spaces between. Sums do not wrap round.",
        "先印 `The sum of these two tables is >`，再印四列，每列四個和，以一個空格分隔。和不會溢位。",
        "先输出 `The sum of these two tables is >`，再输出四行，每行四个和，用一个空格分隔。和不会溢出。",
    ),
    samples: &[
        Sample {
            name: phrase!("The exam's tables", "試卷範例", "试卷样例"),
            input: "1 2 3 4\n2 3 4 5\n0 0 0 0\n4 5 6 7\n0 1 0 1\n1 0 1 0\n3 4 5 6\n1 1 1 1\n",
        },
        Sample {
            name: phrase!("Negative numbers", "負數", "负数"),
            input: "5 -3 8 0\n-7 2 -1 9\n4 4 -6 -2\n10 -10 3 1\n-5 3 2 -4\n1 -8 -1 6\n0 7 6 -9\n-2 -3 12 1\n",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Swapping `i` and `j`", "`i` 與 `j` 寫反", "`i` 和 `j` 写反"),
            why: phrase!(
                "`sum[j][i]` mirrors the table in its diagonal. Symmetric test data hides this; here only the top row should be filled.",
                "`sum[j][i]` 會把表格沿對角線翻轉。對稱的測資看不出來；這個範例只有第一列不是 0。",
                "`sum[j][i]` 会把表格沿对角线翻转。对称的测试数据看不出来；这个样例只有第一行不是 0。",
            ),
            input: "1 2 3 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n10 20 30 40\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",
        },
        Mistake {
            name: phrase!("Counting from 1", "索引從 1 開始", "下标从 1 开始"),
            why: phrase!(
                "`int a[4][4]` has indices 0 to 3. A loop from 1 to 4 writes past the end, and one table spills into the other.",
                "`int a[4][4]` 的索引是 0 到 3。迴圈從 1 跑到 4 會寫到陣列之外，蓋掉另一個表格。",
                "`int a[4][4]` 的下标是 0 到 3。循环从 1 到 4 会写到数组之外，覆盖另一个表格。",
            ),
            input: "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n100 200 300 400\n500 600 700 800\n900 1000 1100 1200\n1300 1400 1500 1600\n",
        },
        Mistake {
            name: phrase!("Adding in an `int`", "用 `int` 做加法", "用 `int` 做加法"),
            why: phrase!(
                "Two `int`s can add up to more than an `int` holds. Widen one before adding; widening the result is too late.",
                "兩個 `int` 的和可能超出 `int`。要先把其中一個轉成 `long long` 再相加；加完才轉就來不及了。",
                "两个 `int` 的和可能超出 `int`。要先把其中一个转成 `long long` 再相加；加完再转就晚了。",
            ),
            input: "2147483647 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",
        },
    ],
    listing: Listing::C(include_str!("listing.c"), &[]),
};

phrases! {
    cell(table, row, column): "row {row}, column {column} of table {table}", "表格 {table} 第 {row} 列第 {column} 欄", "表格 {table} 第 {row} 行第 {column} 列";
    BOTH_TABLES: "the 32 numbers of the two tables", "兩個表格的 32 個數", "两个表格的 32 个数";
    SIDE_BY_SIDE: "The tables were read side by side: table 1 on the left, and table 2 on the right.", "已按左右並排讀取：左邊是表格 1，右邊是表格 2。", "已按左右并排读取：左边是表格 1，右边是表格 2。";
    TWO_ROWS_A_LINE: "Each line was read as two rows of one table, as scanf reads it. If the tables stand side by side, put | between them.", "已像 scanf 一樣，把每一行讀成同一表格的兩列。如果兩個表格是左右並排的，請在中間加上 |。", "已像 scanf 一样，把每一行读成同一表格的两行。如果两个表格是左右并排的，请在中间加上 |。";
    WHICH_WAY: "Four lines of eight numbers could be two tables side by side, or one after the other. Put an empty column or | between the tables, or write four numbers a line.", "四行、每行八個數，可能是左右並排的兩個表格，也可能是一前一後。請在兩個表格之間加上空白欄或 |，或改成每行四個數。", "四行、每行八个数，可能是左右并排的两个表格，也可能是一前一后。请在两个表格之间加上空列或 |，或改成每行四个数。";
    READ: "Both tables are read, and the sum is still empty.", "兩個表格都讀好了，存放和的表格還是空的。", "两个表格都读好了，存放和的表格还是空的。";
    starts_row(i): "The outer loop sets `i` to {i}, so `j` starts from 0 and will run along that row.", "外層迴圈把 `i` 設為 {i}，`j` 便從 0 開始走訪這一列。", "外层循环把 `i` 设为 {i}，`j` 便从 0 开始遍历这一行。";
    adds(i, j, a, b, sum): "`[{i}][{j}]` is the same place in all three tables, so {a} and {b} add up to {sum} there.", "`[{i}][{j}]` 在三個表格都是同一位置，所以 {a} 加 {b} 得 {sum}。", "`[{i}][{j}]` 在三个表格中是同一位置，所以 {a} 加 {b} 得 {sum}。";
    adds_past_int(a, b, sum, wrapped): "{a} and {b} add up to {sum}, which needs a `long long`: an `int` would typically wrap round to {wrapped}.", "{a} 加 {b} 得 {sum}，必須用 `long long`：用 `int` 通常會溢位成 {wrapped}。", "{a} 加 {b} 得 {sum}，必须用 `long long`：用 `int` 通常会溢出成 {wrapped}。";
    PRINTS: "All 16 cells are filled, so the sum is printed row by row.", "16 格都填好了，於是逐列印出。", "16 格都填好了，于是逐行输出。";
    ask_sum(i, j): "What goes into `sum[{i}][{j}]`?", "`sum[{i}][{j}]` 會是多少？", "`sum[{i}][{j}]` 会是多少？";
    table(number): "Table {number}", "表格 {number}", "表格 {number}";
    SUM: "Sum", "和", "和";
}
