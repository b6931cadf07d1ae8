use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{Phrase, phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Deal the numbers into ten bins by their units digit, then collect them from bin 0 to bin 9. Do the same for the tens, and so on: one pass for each digit of the largest number. Print the numbers after every pass.",
        "依個位數字把每個數放進十個桶子，再從 0 號桶到 9 號桶依序收回。接著對十位做同樣的事，依此類推：最大的數有幾位，就做幾輪。每一輪之後印出所有的數。",
        "按个位数字把各数分进十个桶，再从 0 号桶到 9 号桶依次收回。接着对十位做同样的事，依此类推：最大的数有几位，就做几趟。每一趟之后输出所有的数。",
    ),
    input_format: phrase!(
        "1 to 100 whole numbers from 0 to 999999.",
        "1 到 100 個整數，每個介於 0 到 999999 之間。",
        "1 到 100 个整数，每个在 0 到 999999 之间。",
    ),
    output_format: phrase!(
        "For each pass, the line `After pass N :` and then the numbers on one line.",
        "每一輪先印 `After pass N :`，再用一行印出所有的數。",
        "每一趟先输出 `After pass N :`，再用一行输出所有的数。",
    ),
    samples: &[
        Sample {
            name: phrase!("The exam's numbers", "試卷範例", "试卷样例"), input: "37 23 43 20 15\n"
        },
        Sample {
            name: phrase!("Three digits", "三位數", "三位数"), input: "512 48 730 215 7 148 532\n"
        },
        Sample {
            name: phrase!("All in one bin", "全進同一桶", "全进同一个桶"), input: "64 24 94 14 54\n"
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Marking an empty slot with 0", "用 0 表示空位", "用 0 表示空位"),
            why: phrase!(
                "A real 0 then looks like an empty slot and is never collected. Mark empty slots with -1, or keep a count for each bin.",
                "真正的 0 會被當成空位，永遠收不回來。請改用 -1 表示空位，或替每個桶子記下數量。",
                "真正的 0 会被当成空位，永远收不回来。请改用 -1 表示空位，或为每个桶记下数量。",
            ),
            input: "31 0 12 25\n",
        },
        Mistake {
            name: phrase!(
                "`data[i] / 10` as the tens digit",
                "把 `data[i] / 10` 當成十位",
                "把 `data[i] / 10` 当成十位"
            ),
            why: phrase!(
                "It works below 100 only: `370 / 10` is 37, far past the last bin. The tens digit is `data[i] / 10 % 10`.",
                "這只對小於 100 的數成立：`370 / 10` 是 37，遠超過最後一個桶子。十位應是 `data[i] / 10 % 10`。",
                "这只对小于 100 的数成立：`370 / 10` 是 37，远超过最后一个桶。十位应是 `data[i] / 10 % 10`。",
            ),
            input: "370 23 143 209\n",
        },
        Mistake {
            name: phrase!("Emptying a bin from the back", "從桶子的尾端取出", "从桶的末尾取出"),
            why: phrase!(
                "Numbers with the same digit must come out in the order they went in, or the last pass's work is undone.",
                "該位數字相同的數，必須依放入的順序取出，否則上一輪就白做了。",
                "该位数字相同的数，必须按放入的顺序取出，否则上一趟就白做了。",
            ),
            input: "27 21 24 13 18\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[phrase!("not 0, which may be data", "不用 0，因為資料可能就是 0", "不用 0，因为数据可能就是 0")],
    ),
};

pub const PLACES: [Phrase; 6] = [
    phrase!("units", "個位", "个位"),
    phrase!("tens", "十位", "十位"),
    phrase!("hundreds", "百位", "百位"),
    phrase!("thousands", "千位", "千位"),
    phrase!("ten-thousands", "萬位", "万位"),
    phrase!("hundred-thousands", "十萬位", "十万位"),
];

phrases! {
    A_NUMBER: "a number to sort", "要排序的數", "要排序的数";
    too_many(word, most): "{word} is one too many. Expected at most {most} numbers.", "多出了{word}。最多只能有 {most} 個數。", "多出了{word}。最多只能有 {most} 个数。";

    starts(largest, n): "The largest number, {largest}, has {n} {n|digit|digits}, so the sort takes {n} {n|pass|passes}.", "最大的數 {largest} 有 {n} 位，所以要做 {n} 輪。", "最大的数 {largest} 有 {n} 位，所以要做 {n} 趟。";
    clears(pass, digit): "Pass {pass} goes by the {digit} digit; the bins are cleared first, so that nothing old is collected.", "第 {pass} 輪看{digit}；先清空所有的桶子，才不會收到舊資料。", "第 {pass} 趟看{digit}；先清空所有的桶，才不会收到旧数据。";
    finds_key(value, digit, place, key): "The {digit} digit of {value} is `{value} / {place} % 10`, so its key is {key}.", "{value} 的{digit}是 `{value} / {place} % 10`，所以 key 是 {key}。", "{value} 的{digit}是 `{value} / {place} % 10`，所以 key 是 {key}。";
    drops(value, key): "Bin {key} is empty, so {value} drops into `bin[{key}][0]`.", "{key} 號桶是空的，所以 {value} 放進 `bin[{key}][0]`。", "{key} 号桶是空的，所以 {value} 放进 `bin[{key}][0]`。";
    drops_behind(value, key, k): "Bin {key} already holds {k} {k|number|numbers}, so {value} goes behind, into `bin[{key}][{k}]`.", "{key} 號桶已有 {k} 個數，所以 {value} 排在後面，放進 `bin[{key}][{k}]`。", "{key} 号桶已有 {k} 个数，所以 {value} 排在后面，放进 `bin[{key}][{k}]`。";
    collects(bin, values): "Bin {bin} is the lowest with anything left, so it is collected in order of arrival: {values}.", "還沒收回的桶子中 {bin} 號最小，所以依放入的順序收回：{values}。", "非空的桶中 {bin} 号最小，于是按放入的顺序收回：{values}。";
    ends_pass(n): "Pass {n} is printed: the numbers are now in order of their last {n} {n|digit|digits}.", "印出第 {n} 輪：這些數現在已依最後 {n} 位排好。", "输出第 {n} 趟：各数现在已按最后 {n} 位排好。";
    SORTED: "Every digit has had its pass, so the numbers are sorted, and no two were ever compared.", "每一位都做過了，所以已經排好，而且從未比較任何兩個數。", "每一位都做过了，所以已经排好，而且从未比较任何两个数。";
    ask_bin(value): "Which bin does {value} go to in this pass?", "這一輪 {value} 會進幾號桶？", "这一趟 {value} 会进几号桶？";
    ASK_FIRST_OUT: "Which number is collected first?", "哪個數最先被收回？", "哪个数最先被收回？";

    CARDS: "Numbers to sort", "要排序的數", "要排序的数";
    remove(card): "Remove {card}", "移除 {card}", "移除 {card}";
    NEW_CARD: "New number", "新的數", "新的数";
    ADD: "Add", "加入", "添加";
    pass_title(pass, digit): "Pass {pass}: {digit}", "第 {pass} 輪：{digit}", "第 {pass} 趟：{digit}";
    bin(number): "Bin {number}", "{number} 號桶", "{number} 号桶";
    COLLECTED: "Collected", "收回後", "收回后";

    PAPER: "The exam's questions, on your numbers", "用你的數做試卷的題目", "用你的数做试卷的题目";
    PAPER_NOTE: "The exam's program keeps its numbers in `data[NUM]` and its bins in `bin[10][NUM]`. Each answer is marked as you give it.", "試卷的程式把數存在 `data[NUM]`，桶子則是 `bin[10][NUM]`。每個答案一填上就會批改。", "试卷的程序把数存在 `data[NUM]`，桶则是 `bin[10][NUM]`。每个答案一填上就会批改。";
    ASK_HOW_MANY: "Which line fixes how many numbers are sorted?", "哪一行決定要排序多少個數？", "哪一行决定要排序多少个数？";
    ASK_PURPOSE: "What is the loop that clears `bin[10][NUM]` for?", "清空 `bin[10][NUM]` 的迴圈有什麼用？", "清空 `bin[10][NUM]` 的循环有什么用？";
    TO_COUNT: "To count the numbers", "數一數有多少個數", "统计有多少个数";
    TO_FORGET: "To remove the last pass's numbers", "清掉上一輪留下的數", "去掉上一趟留下的数";
    TO_SORT: "To sort each bin", "把每個桶子排序", "把每个桶排序";
    ask_body_runs(n): "With `NUM` = {n}, how many times does that loop's body run, over all passes?", "`NUM` = {n} 時，各輪合計，該迴圈的主體執行多少次？", "`NUM` = {n} 时，各趟合计，该循环的循环体执行多少次？";
    ASK_TENS: "For three-digit numbers, what must the second pass's key become?", "若要排三位數，第二輪的 key 要改成什麼？", "若要排三位数，第二趟的 key 要改成什么？";
    ASK_HUNDREDS: "And what is the third pass's key?", "第三輪的 key 又是什麼？", "第三趟的 key 又是什么？";
    slot_of(name, value): "{name} of {value}", "{value} 的 {name}", "{value} 的 {name}";
    FILL_SLOTS: "Give each number's `key`, and the `k` of its `bin[key][k]`.", "填上每個數的 `key`，以及它在 `bin[key][k]` 中的 `k`。", "填上每个数的 `key`，以及它在 `bin[key][k]` 中的 `k`。";
    ask_output(pass): "What does pass {pass} print?", "第 {pass} 輪印出什麼？", "第 {pass} 趟输出什么？";
    RIGHT: "right", "正確", "正确";
    WRONG: "not yet right", "還不對", "还不对";
    SHOW_ANSWERS: "Show the answers", "顯示答案", "显示答案";
    LOST_ZERO: "Why the exam's program loses a zero", "為什麼試卷的程式會弄丟 0", "为什么试卷的程序会弄丢 0";
    LOST_ZERO_WHY: "It clears the bins to 0 and takes 0 to mean “empty”. Dropping a real 0 into a bin changes nothing, so one number too few is collected, and the end of `data` keeps an old value.", "它把桶子清成 0，又以 0 表示「空位」。把真正的 0 放進桶子裡等於什麼都沒放，於是少收回一個數，`data` 的尾端便留著舊值。", "它把桶清成 0，又用 0 表示“空位”。把真正的 0 放进桶里等于什么都没放，于是少收回一个数，`data` 的末尾便留着旧值。";
    lost_zero_here(wrong, right): "On your numbers it ends with `{wrong}` instead of `{right}`.", "以你輸入的數來說，它最後會得到 `{wrong}`，而不是 `{right}`。", "对于你输入的数，它最后会得到 `{wrong}`，而不是 `{right}`。";
    ADD_A_ZERO: "Add a 0 and see", "加一個 0 試試", "加一个 0 试试";
}
