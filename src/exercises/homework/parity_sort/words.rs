use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Sort an array so that the even numbers come first, from largest to smallest, and the odd numbers follow, from smallest to largest.\nWrite `void mysort(int32_t array[], int32_t size)`, and `myprint` with the same arguments. Both are declared in `mysort.h`.",
        "把陣列排序：偶數在前，由大到小；奇數在後，由小到大。\n請寫出 `void mysort(int32_t array[], int32_t size)`，以及參數相同的 `myprint`。兩者都宣告在 `mysort.h`。",
        "给数组排序：偶数在前，从大到小；奇数在后，从小到大。\n请写出 `void mysort(int32_t array[], int32_t size)`，以及参数相同的 `myprint`。两者都在 `mysort.h` 中声明。",
    ),
    input_format: phrase!(
        "Up to 1,000,000 whole numbers that fit in `int32_t`. There may be none.",
        "最多 1,000,000 個 `int32_t` 範圍內的整數，也可以一個都沒有。",
        "最多 1,000,000 个 `int32_t` 范围内的整数，也可以一个都没有。",
    ),
    output_format: phrase!(
        "One line: the sorted numbers, with single spaces between.",
        "一行：排序後的數，以一個空格分隔。",
        "一行：排序后的数，用一个空格分隔。",
    ),
    samples: &[
        Sample { name: phrase!("A mixture", "奇偶混合", "奇偶混合"), input: "7 2 9 8 -3 4 1 6\n" },
        Sample {
            name: phrase!("Zero and repeats", "零與重複的數", "零和重复的数"),
            input: "5 0 -4 5 12 -7 0 3\n",
        },
        Sample {
            name: phrase!("The ends of int32_t", "int32_t 的邊界值", "int32_t 的边界值"),
            input: "2147483647 -2147483648 -2147483647 2147483646\n",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Testing `n % 2 == 1`", "用 `n % 2 == 1` 判斷奇數", "用 `n % 2 == 1` 判断奇数"),
            why: phrase!(
                "In C a remainder takes the sign of the number divided, so `-3 % 2` is -1 and negative odd numbers pass for even. Test `n % 2 != 0`.",
                "C 的餘數與被除數同號，`-3 % 2` 是 -1，負奇數便被當成偶數。應該寫 `n % 2 != 0`。",
                "C 的余数与被除数同号，`-3 % 2` 是 -1，负奇数就被当成偶数。应该写 `n % 2 != 0`。",
            ),
            input: "-3 -8 5 -1 2\n",
        },
        Mistake {
            name: phrase!("Comparing with `a - b`", "用 `a - b` 比大小", "用 `a - b` 比大小"),
            why: phrase!(
                "When the numbers are far apart, their difference does not fit in an `int` and gets the wrong sign. Compare with `<` and `>`.",
                "兩數相差很大時，差會超出 `int`，正負號就錯了。請直接用 `<` 和 `>` 比較。",
                "两数相差很大时，差会超出 `int`，正负号就错了。请直接用 `<` 和 `>` 比较。",
            ),
            input: "2000000000 -2000000000 2147483647 -3\n",
        },
        Mistake {
            name: phrase!("Marking empty places with 0", "用 0 表示空位", "用 0 表示空位"),
            why: phrase!(
                "0 is an even number like any other, and belongs between the positive and the negative evens. Keep a count for each lane instead.",
                "0 也是偶數，要排在正偶數與負偶數之間。請改用變數記下奇數和偶數各有幾個。",
                "0 也是偶数，要排在正偶数和负偶数之间。请改用变量记下奇数和偶数各有几个。",
            ),
            input: "1 0 -2 2 0\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "Is a strictly before b? Compare them: a - b can overflow.",
                "a 必須排在 b 前面嗎？直接比較，因為 a - b 可能溢位。",
                "a 必须排在 b 前面吗？直接比较，因为 a - b 可能溢出。"
            ),
            phrase!(
                "Bubble sort: each pass carries one number to lane[last].",
                "氣泡排序：每一輪把一個數送到 lane[last]。",
                "冒泡排序：每一轮把一个数送到 lane[last]。"
            ),
            phrase!("the remainder is 1, or -1 below zero", "餘數是 1，負數則是 -1", "余数是 1，负数则是 -1"),
        ],
    ),
};

phrases! {
    A_NUMBER: "a number to sort", "要排序的數", "要排序的数";
    TOO_MANY: "This number is past the limit of 1,000,000 numbers.", "這個數已超過 1,000,000 個的上限。", "这个数已超过 1,000,000 个的上限。";
    EVENS: "Evens", "偶數", "偶数";
    ODDS: "Odds", "奇數", "奇数";
    LARGEST_FIRST: "largest first", "由大到小", "从大到小";
    SMALLEST_FIRST: "smallest first", "由小到大", "从小到大";
    starts(size): "The array holds {size} {size|number|numbers}, to be dealt into an even lane and an odd lane.", "陣列裡有 {size} 個數，先把它們分成偶數、奇數兩排。", "数组里有 {size} 个数，先把它们分成偶数、奇数两排。";
    deals_even(n): "`{n} % 2` is 0, so {n} joins the evens.", "`{n} % 2` 是 0，所以 {n} 放到偶數那排。", "`{n} % 2` 是 0，所以 {n} 放到偶数那排。";
    deals_odd(n): "`{n} % 2` is 1, so {n} joins the odds.", "`{n} % 2` 是 1，所以 {n} 放到奇數那排。", "`{n} % 2` 是 1，所以 {n} 放到奇数那排。";
    deals_negative_odd(n): "`{n} % 2` is -1 in C, so {n} joins the odds; a test for `== 1` would miss it.", "在 C 裡 `{n} % 2` 是 -1，所以 {n} 是奇數；用 `== 1` 判斷就會漏掉它。", "在 C 中 `{n} % 2` 是 -1，所以 {n} 是奇数；用 `== 1` 判断就会漏掉它。";
    pass(lane, number, count, carried): "{lane}, pass {number} of bubble sort: comparing neighbours along the first {count} will carry {carried} to their end.", "{lane}的氣泡排序第 {number} 輪：前 {count} 個數相鄰兩兩比較，{carried} 會被送到它們的最後面。", "{lane}的冒泡排序第 {number} 轮：前 {count} 个数相邻两两比较，{carried} 会被送到它们的最后面。";
    compares_evens(first, second): "{first} goes before {second}, because among evens the larger comes first.", "{first} 排在 {second} 前面，因為偶數是大的在前。", "{first} 排在 {second} 前面，因为偶数是大的在前。";
    compares_odds(first, second): "{first} goes before {second}, because among odds the smaller comes first.", "{first} 排在 {second} 前面，因為奇數是小的在前。", "{first} 排在 {second} 前面，因为奇数是小的在前。";
    compares_equal(n): "Both are {n}, so the one on the left stays in front.", "兩個都是 {n}，所以左邊的留在前面。", "两个都是 {n}，所以左边的留在前面。";
    THEY_SWAP: "So they swap.", "所以兩數交換。", "所以两数交换。";
    THEY_STAY: "They need no swap.", "不必交換。", "不用交换。";
    subtraction_overflows(exact, wrapped): "Here `a - b` would be {exact}, which an `int` wraps to {wrapped}: the wrong sign.", "這裡 `a - b` 是 {exact}，在 `int` 會溢位成 {wrapped}，正負號就錯了。", "这里 `a - b` 是 {exact}，在 `int` 中会溢出成 {wrapped}，正负号就错了。";
    lane_sorted(lane, order, count): "{lane} are now {order}, after {count} {count|comparison|comparisons}.", "比較 {count} 次之後，{lane}已{order}排好。", "比较 {count} 次之后，{lane}已{order}排好。";
    lane_cut_short(lane, count): "{lane} would take bubble sort {count} comparisons, so Xiti finished them by a faster sort.", "{lane}用氣泡排序要比較 {count} 次，所以 Xiti 改用較快的排序法排完。", "{lane}用冒泡排序要比较 {count} 次，所以 Xiti 改用更快的排序算法排完。";
    nothing_to_sort(lane): "{lane} need no sorting, since there are fewer than two.", "{lane}不到兩個，不必排序。", "{lane}不到两个，不用排序。";
    PRINTS: "Both lanes are in order, so the array, evens and then odds, is ready to print.", "兩排都排好了，陣列裡先是偶數、再是奇數，可以印出了。", "两排都排好了，数组里先是偶数、再是奇数，可以输出了。";
    ask_remainder(n): "What is `{n} % 2` in C?", "在 C 裡，`{n} % 2` 是多少？", "在 C 中，`{n} % 2` 是多少？";
    ask_carried(lane, count): "{lane}: which of the first {count} will the next pass carry to their end?", "{lane}的前 {count} 個數裡，下一輪會把哪一個送到最後面？", "{lane}的前 {count} 个数里，下一轮会把哪一个送到最后面？";
    ask_swap(left, right): "{left} and {right} are compared next. Do they swap?", "接著比較 {left} 和 {right}。要交換嗎？", "接下来比较 {left} 和 {right}。要交换吗？";
    SWAP: "Swap", "交換", "交换";
    STAY: "No swap", "不交換", "不交换";
}
