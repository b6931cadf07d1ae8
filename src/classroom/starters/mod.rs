//! Whole exercises for a teacher to start from, one for each common kind of input.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::i18n::{Phrase, phrase};

#[derive(Debug, Clone, Copy)]
pub struct Starter {
    pub title: Phrase,
    pub statement: Phrase,
    /// One a line. The last nearly gives it away.
    pub hints: Phrase,
    pub source: &'static str,
    pub format: &'static str,
    pub sample: &'static str,
    pub tolerance: Option<&'static str>,
    pub by_lines: bool,
    /// Programs include it as `exercise.h`. This and the next two may be empty.
    pub header: &'static str,
    pub main: &'static str,
    /// What a student starts from.
    pub skeleton: &'static str,
}

pub const STARTERS: [Starter; 6] = [UNTIL_END, SENTINEL, GRID, STRINGS, DECIMALS, FUNCTION];

const UNTIL_END: Starter = Starter {
    title: phrase!(
        "Shifts (read to the end of the file)",
        "輪班時數（讀到檔案結尾）",
        "轮班时长（读到文件末尾）"
    ),
    statement: phrase!(
        "Work out how long each shift lasts. A shift may run past midnight, and is shorter than 24 hours.\n\nInput: 1 to 50 lines, up to the end of the file. Each has the hour at which a shift starts and the hour at which it ends, both from 0 to 23.\n\nOutput: a line for each shift, with its length in hours. A shift that ends when it starts lasts 0 hours.",
        "請算出每個班次的時數。班次可能跨過午夜，但不滿 24 小時。\n\n輸入：1 到 50 行，直到檔案結尾。每行是一個班次開始和結束的整點，都是 0 到 23 的整數。\n\n輸出：每個班次一行，印出它的時數。開始與結束相同時，時數為 0。",
        "请算出每个班次的时长。班次可能跨过午夜，但不满 24 小时。\n\n输入：1 到 50 行，直到文件末尾。每行是一个班次开始和结束的整点，都是 0 到 23 的整数。\n\n输出：每个班次一行，输出它的小时数。开始与结束相同时，时长为 0。",
    ),
    hints: phrase!(
        "`scanf` returns how many values it has read.\nWhat does the end minus the start give for a shift from 22 to 6?\nLoop while `scanf(\"%d %d\", &start, &end) == 2`, and add 24 to a negative difference.",
        "`scanf` 會回傳它讀到幾個值。\n從 22 點到 6 點的班次，結束減開始是多少？\n當 `scanf(\"%d %d\", &start, &end) == 2` 時繼續迴圈；差是負數就加 24。",
        "`scanf` 会返回它读到了几个值。\n从 22 点到 6 点的班次，结束减开始是多少？\n当 `scanf(\"%d %d\", &start, &end) == 2` 时继续循环；差是负数就加 24。",
    ),
    source: include_str!("until_end.c"),
    format: "repeat 1..50\n  0..23 0..23\n",
    sample: "9 17\n22 6\n",
    tolerance: None,
    by_lines: false,
    header: "",
    main: "",
    skeleton: "",
};

const SENTINEL: Starter = Starter {
    title: phrase!("Pocket money (read until 0)", "零用錢（讀到 0 為止）", "零花钱（读到 0 为止）"),
    statement: phrase!(
        "An account starts with a balance of 0, and may go below it. Follow it through a list of amounts.\n\nInput: up to 100 amounts from -1000 to 1000, one a line, none of them 0. A last line with `0` ends the list.\n\nOutput: one line with the final balance, then the lowest that the balance has ever been. The 0 at the start counts.",
        "帳戶的餘額一開始是 0，之後可以是負數。請依序記下每一筆收支。\n\n輸入：最多 100 筆金額，每行一筆，都是 -1000 到 1000 的非零整數。最後一行是 `0`，表示結束。\n\n輸出：一行，先印最後的餘額，再印曾經出現的最低餘額。一開始的 0 也算在內。",
        "账户的余额一开始是 0，之后可以是负数。请依次记下每一笔收支。\n\n输入：最多 100 笔金额，每行一笔，都是 -1000 到 1000 的非零整数。最后一行是 `0`，表示结束。\n\n输出：一行，先输出最后的余额，再输出曾经出现的最低余额。一开始的 0 也算在内。",
    ),
    hints: phrase!(
        "No array is needed, and the very first line may be the `0`.\nThe lowest balance is not the lowest amount.\nStart `balance` and `lowest` at 0. Add each amount to `balance`, and if that is now below `lowest`, copy it to `lowest`.",
        "不需要陣列；第一行就可能是 `0`。\n最低的餘額不等於最小的那筆金額。\n`balance` 和 `lowest` 都從 0 開始。每讀一筆就加進 `balance`，若它比 `lowest` 小，就更新 `lowest`。",
        "不需要数组；第一行就可能是 `0`。\n最低的余额不等于最小的那笔金额。\n`balance` 和 `lowest` 都从 0 开始。每读一笔就加到 `balance` 上，如果它比 `lowest` 小，就更新 `lowest`。",
    ),
    source: include_str!("sentinel.c"),
    format: "repeat 0..100\n  1..1000|-1000..-1\n0\n",
    sample: "50\n-80\n100\n-20\n0\n",
    ..UNTIL_END
};

const GRID: Starter = Starter {
    title: phrase!("Fences (a grid)", "圍籬（二維方格）", "围栏（二维网格）"),
    statement: phrase!(
        "On a map of a field, `#` is a flower bed and `.` is grass. A bed needs one metre of fence on each of its four sides that does not touch another bed. This field needs 8 metres:\n\n```\n##.\n#..\n```\n\nInput: the numbers of rows and columns, each from 1 to 20, and then the map, one row a line.\n\nOutput: the metres of fence in all.",
        "在一塊地的地圖上，`#` 是花圃，`.` 是草地。每格花圃的四個邊，只要不與另一格花圃相接，就需要 1 公尺的圍籬。下面這塊地需要 8 公尺：\n\n```\n##.\n#..\n```\n\n輸入：第一行是地圖的高和寬，都是 1 到 20 的整數；接著是地圖，由上而下逐行給出。\n\n輸出：圍籬的總長度。",
        "在一块地的地图上，`#` 是花坛，`.` 是草地。每格花坛的四条边，只要不与另一格花坛相接，就需要 1 米围栏。下面这块地需要 8 米：\n\n```\n##.\n#..\n```\n\n输入：第一行是地图的行数和列数，都是 1 到 20 的整数；接着是地图，自上而下逐行给出。\n\n输出：围栏的总长度。",
    ),
    hints: phrase!(
        "Read each row with `%s`, and leave room for the `'\\0'` at its end.\nA square on the edge has no neighbour on that side, so test the index first.\nFor each `#`, look up, down, left and right, and count 1 wherever that is off the map or a `.`.",
        "用 `%s` 讀入地圖的每一行，記得替結尾的 `'\\0'` 留位置。\n邊緣的格子在那一側沒有鄰格，所以要先檢查索引。\n對每個 `#` 查看上下左右，超出地圖或遇到 `.` 就加 1。",
        "用 `%s` 读入地图的每一行，记得给末尾的 `'\\0'` 留位置。\n边缘的格子在那一侧没有邻格，所以要先检查下标。\n对每个 `#` 查看上下左右，超出地图或遇到 `.` 就加 1。",
    ),
    source: include_str!("grid.c"),
    format: "rows=1..20 columns=1..20\nrepeat rows\n  [.#]{columns}\n",
    sample: "3 4\n##..\n#..#\n...#\n",
    ..UNTIL_END
};

const STRINGS: Starter = Starter {
    title: phrase!("Runs of letters (strings)", "連續的字母（字串）", "连续的字母（字符串）"),
    statement: phrase!(
        "Write each run of one letter as the letter and the run's length, so that `aaabcc` becomes `a3b1c2`.\n\nInput: one word of 1 to 100 lower-case letters.\n\nOutput: one line with the runs in order, and no spaces.",
        "把每一段連續相同的字母寫成該字母加上它的個數，例如 `aaabcc` 會變成 `a3b1c2`。\n\n輸入：一個由 1 到 100 個小寫英文字母組成的字串。\n\n輸出：一行，依序印出每一段，中間不加空格。",
        "把每一段连续相同的字母写成该字母加上它的个数，例如 `aaabcc` 会变成 `a3b1c2`。\n\n输入：一个由 1 到 100 个小写英文字母组成的字符串。\n\n输出：一行，依次输出每一段，中间不加空格。",
    ),
    hints: phrase!(
        "A word of 100 letters needs an array of 101 characters.\nDoes your program print the last run?\nAdd 1 to a count at each letter. Where `word[i + 1] != word[i]`, print the letter and the count, and set the count to 0.",
        "100 個字母的字串需要 101 個字元的陣列。\n你的程式有印出最後一段嗎？\n每遇到一個字母就把計數加 1。當 `word[i + 1] != word[i]` 時，印出字母和計數，再把計數歸零。",
        "100 个字母的字符串需要 101 个字符的数组。\n你的程序输出最后一段了吗？\n每遇到一个字母就把计数加 1。当 `word[i + 1] != word[i]` 时，输出字母和计数，再把计数清零。",
    ),
    source: include_str!("strings.c"),
    format: "[a-z]{1,100}\n",
    sample: "bookkeeper\n",
    by_lines: true,
    ..UNTIL_END
};

const DECIMALS: Starter = Starter {
    title: phrase!("A walk (decimals)", "散步的距離（小數）", "散步的距离（小数）"),
    statement: phrase!(
        "A walk goes in straight lines from each point to the next. Find its length.\n\nInput: the number of points, from 1 to 50, and then a line for each with its x and y. These are from -100.00 to 100.00.\n\nOutput: the length of the walk, to four decimal places. An answer within 0.001 is right.",
        "散步時沿直線從一個點走到下一個點。請求出全程的長度。\n\n輸入：第一行是點的個數（1 到 50）；接著每行是一個點的 x 和 y 座標，都在 -100.00 到 100.00 之間。\n\n輸出：全程的長度，輸出到小數點後第四位。誤差在 0.001 以內都算正確。",
        "散步时沿直线从一个点走到下一个点。请求出全程的长度。\n\n输入：第一行是点的个数（1 到 50）；接着每行是一个点的 x 和 y 坐标，都在 -100.00 到 100.00 之间。\n\n输出：全程的长度，保留四位小数。误差在 0.001 以内都算正确。",
    ),
    hints: phrase!(
        "Read a `double` with `%lf`. `sqrt` is in `math.h`.\nThe walk starts at the first point, which need not be (0, 0).\nRead the first point before the loop. For each later one, add `sqrt(dx * dx + dy * dy)`, and then keep it as the point before.",
        "讀 `double` 要用 `%lf`；`sqrt` 在 `math.h` 裡。\n起點是第一個點，不一定是 (0, 0)。\n在迴圈之前先讀第一個點。之後每讀一個點就加上 `sqrt(dx * dx + dy * dy)`，再把它記為前一個點。",
        "读 `double` 要用 `%lf`；`sqrt` 在 `math.h` 里。\n起点是第一个点，不一定是 (0, 0)。\n在循环之前先读第一个点。之后每读一个点就加上 `sqrt(dx * dx + dy * dy)`，再把它记为前一个点。",
    ),
    source: include_str!("decimals.c"),
    format: "n=1..50\nrepeat n\n  -100.00..100.00 -100.00..100.00\n",
    sample: "3\n1.00 1.00\n4.00 5.00\n4.50 4.50\n",
    tolerance: Some("0.001"),
    ..UNTIL_END
};

const FUNCTION: Starter = Starter {
    title: phrase!(
        "The longest rise (write a function)",
        "最長連續遞增區段（撰寫函式）",
        "最长连续递增子段（编写函数）"
    ),
    statement: phrase!(
        "Write this function, and no `main`:\n\n```\nint longest_rise(const int values[], int n);\n```\n\nIt returns the length of the longest stretch of neighbouring values in which each is greater than the one before. One value alone is a stretch of length 1.\n\nInput: the supplied `main` reads `n`, from 1 to 100, and then a line of `n` integers from -1000 to 1000.\n\nOutput: `main` prints what your function returns.",
        "請撰寫下面的函式，不必寫 `main`：\n\n```\nint longest_rise(const int values[], int n);\n```\n\n回傳陣列中最長的連續遞增區段（每個值都比前一個大）的長度。單獨一個值算是長度為 1 的一段。\n\n輸入：題目提供的 `main` 會先讀 `n`（1 到 100），再讀一行 `n` 個 -1000 到 1000 的整數。\n\n輸出：`main` 會印出函式的回傳值。",
        "请编写下面的函数，不必写 `main`：\n\n```\nint longest_rise(const int values[], int n);\n```\n\n返回数组中最长的连续递增子段（每个值都比前一个大）的长度。单独一个值算是长度为 1 的一段。\n\n输入：题目提供的 `main` 会先读 `n`（1 到 100），再读一行 `n` 个 -1000 到 1000 的整数。\n\n输出：`main` 会输出函数的返回值。",
    ),
    hints: phrase!(
        "Two equal neighbours end a rise.\nThe longest rise may be the one that reaches the end of the array.\nStart `current` and `longest` at 1. Add 1 to `current` if `values[i] > values[i - 1]`, or else set it to 1, and update `longest` each time.",
        "相鄰的兩個值相等時，遞增就中斷了。\n最長的一段可能一直延續到陣列結尾。\n`current` 和 `longest` 都從 1 開始。若 `values[i] > values[i - 1]` 就把 `current` 加 1，否則設回 1；每一步都更新 `longest`。",
        "相邻的两个值相等时，递增就中断了。\n最长的一段可能一直延续到数组末尾。\n`current` 和 `longest` 都从 1 开始。如果 `values[i] > values[i - 1]` 就把 `current` 加 1，否则设回 1；每一步都更新 `longest`。",
    ),
    source: include_str!("function.c"),
    format: "n=1..100\n-1000..1000{n}\n",
    sample: "7\n5 1 3 8 8 9 2\n",
    header: include_str!("function.h"),
    main: include_str!("function_main.c"),
    skeleton: include_str!("function_skeleton.c"),
    ..UNTIL_END
};
