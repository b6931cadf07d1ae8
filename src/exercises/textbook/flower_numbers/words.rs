use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{Phrase, phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Raise each digit of an N-digit number to the power N and add the results. If you get the number back, it is a flower number: 153 = 1³ + 5³ + 3³. Given N, find them all.\nThe textbook asks for N from 3 to 7. Xiti searches up to 39, where the last of the 88 flower numbers lies.",
        "把一個 N 位數的每位數字取 N 次方再相加；如果等於原數，它就是鮮花數，例如 153 = 1³ + 5³ + 3³。三位數的鮮花數就是常見的「水仙花數」，這類數也叫阿姆斯壯數。給定 N，找出所有這樣的數。\n課本只要求 N 為 3 到 7。Xiti 可搜尋到 39 位；鮮花數共有 88 個，最大的就是 39 位數。",
        "把一个 N 位数的每位数字取 N 次幂再相加；如果等于原数，它就是鲜花数，例如 153 = 1³ + 5³ + 3³。三位的鲜花数就是常见的“水仙花数”，这类数也叫自幂数。给定 N，找出所有这样的数。\n教材只要求 N 为 3 到 7。Xiti 可搜索到 39 位；鲜花数共有 88 个，最大的就是 39 位数。",
    ),
    input_format: phrase!(
        "One whole number N, from 1 to 39.",
        "一個 1 到 39 的整數 N。",
        "一个 1 到 39 的整数 N。"
    ),
    output_format: phrase!(
        "The positive flower numbers of N digits, smallest first, one a line. Nothing if there are none.",
        "由小到大印出所有 N 位的鮮花數（不含 0），每行一個；沒有就不印。",
        "从小到大输出所有 N 位的鲜花数（不含 0），每行一个；没有就不输出。",
    ),
    samples: &[
        Sample { name: phrase!("3 digits", "3 位數", "3 位数"), input: "3\n" },
        Sample { name: phrase!("7 digits", "7 位數", "7 位数"), input: "7\n" },
        Sample { name: phrase!("None at all", "一個也沒有", "一个也没有"), input: "2\n" },
        Sample { name: phrase!("The largest", "最大的", "最大的"), input: "39\n" },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Always cubing", "永遠用三次方", "总是用三次幂"),
            why: phrase!(
                "The power is N, not 3. Code copied from the three-digit puzzle finds nothing with four digits.",
                "次方是 N，不是 3。照抄三位數的寫法，四位數就一個也找不到。",
                "指数是 N，不是 3。照抄三位数的写法，四位数就一个也找不到。",
            ),
            input: "4\n",
        },
        Mistake {
            name: phrase!("Peeling the loop variable", "直接拆迴圈變數", "直接拆循环变量"),
            why: phrase!(
                "`number /= 10` wears the number down to 0, so nothing is left to compare with and the outer loop never ends. Peel a copy.",
                "`number /= 10` 會把原數除到 0，不但沒辦法比較，外層迴圈也永遠跑不完。要拆的是它的副本。",
                "`number /= 10` 会把原数除到 0，既无法比较，外层循环也永远不会结束。要拆的是它的副本。",
            ),
            input: "3\n",
        },
        Mistake {
            name: phrase!("Starting the loop at 0", "迴圈從 0 開始", "循环从 0 开始"),
            why: phrase!(
                "0 and 1 equal their own sums for any power, and 4150 does for the fifth, but none of them has five digits. Start at 10000.",
                "0 和 1 取任何次方都等於自己，4150 也等於各位數字的五次方和，但它們都不是五位數。應從 10000 開始。",
                "0 和 1 取任何次幂都等于自身，4150 也等于各位数字的五次幂之和，但它们都不是五位数。应从 10000 开始。",
            ),
            input: "5\n",
        },
        Mistake {
            name: phrase!("Calling `pow` for every digit", "每位數字都呼叫 `pow`", "每位数字都调用 `pow`"),
            why: phrase!(
                "Seven digits mean 63 million calls, which a judge may not wait for; and some libraries return 124.999… for 5³. Keep the ten powers in a table of integers.",
                "七位數要呼叫 6300 萬次，可能逾時；有些函式庫還會把 5³ 算成 124.999…。把十個次方存進整數陣列就好。",
                "七位数要调用 6300 万次，可能超时；有些库还会把 5³ 算成 124.999…。把十个幂存进整数数组即可。",
            ),
            input: "7\n",
        },
        Mistake {
            name: phrase!("Summing in an `int`", "用 `int` 存總和", "用 `int` 存总和"),
            why: phrase!(
                "With ten digits, a single nine gives 3,486,784,401, which is already too large for an `int`.",
                "N 是 10 的時候，光是一個 9 的十次方就有 3,486,784,401，已經超出 `int`。",
                "N 是 10 的时候，仅一个 9 的十次幂就有 3,486,784,401，已经超出 `int`。",
            ),
            input: "10\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "longer sums do not fit in a long long",
                "位數再多，總和就超出 long long",
                "位数再多，总和就超出 long long"
            ),
            phrase!(
                "Keeps the list in order, and each number in it once.",
                "讓清單保持由小到大，而且每個數只出現一次。",
                "让列表保持从小到大，而且每个数只出现一次。"
            ),
            phrase!(
                "Shares out the places left among this digit and smaller ones.",
                "把剩下的位數分給這個數字和更小的數字。",
                "把剩下的位数分给这个数字和更小的数字。"
            ),
            phrase!(
                "the rest are zeros, which add nothing",
                "其餘都是 0，不影響總和",
                "其余都是 0，不影响总和"
            ),
        ],
    ),
};

/// The traditional name of the flower numbers of `n` digits.
pub fn name(n: usize) -> Option<Phrase> {
    const NAMES: [Phrase; 5] = [
        phrase!("Narcissus numbers", "水仙花數", "水仙花数"),
        phrase!("Four-leaf rose numbers", "四葉玫瑰數", "四叶玫瑰数"),
        phrase!("Five-pointed star numbers", "五角星數", "五角星数"),
        phrase!("Six-harmony numbers", "六合數", "六合数"),
        phrase!("Big Dipper numbers", "北斗數", "北斗数"),
    ];
    NAMES.get(n.checked_sub(3)?).copied()
}

pub const METHODS: [Phrase; 3] = [
    phrase!("Try every number", "逐一試每個數", "逐个试每个数"),
    phrase!("Choose digit counts", "只列舉各數字的個數", "只枚举各数字的个数"),
    phrase!(
        "Choose counts, and drop hopeless branches",
        "列舉個數，並剪掉不可能的分支",
        "枚举个数，并剪掉不可能的分支"
    ),
];

phrases! {
    DIGIT_COUNT: "the number of digits N", "位數 N", "位数 N";
    searching(branches, found): "Branches searched: {branches}. Found so far: {found}.", "已搜尋 {branches} 個分支，找到 {found} 個。", "已搜索 {branches} 个分支，找到 {found} 个。";
    none(n): "No {n}-digit number is a flower number, so nothing is printed.", "{n} 位數之中沒有鮮花數，所以什麼都不印。", "{n} 位数中没有鲜花数，所以什么也不输出。";
    needs_digits(n): "Type a whole number with exactly {n} {n|digit|digits}.", "請輸入一個剛好 {n} 位的正整數。", "请输入一个正好 {n} 位的正整数。";

    tabulates(n): "There are only ten digits, so each is raised to the power {n} once and kept in a table.", "數字只有十個，所以先把它們的 {n} 次方各算一次，存進陣列。", "数字只有十个，所以先把它们的 {n} 次幂各算一次，存进数组。";
    takes(number): "To test {number}, it is copied into `rest`, because peeling will use it up.", "要檢查 {number}，先把它複製到 `rest`，因為拆解時會一路把它除到 0。", "要检查 {number}，先把它复制到 `rest`，因为拆分时会一直把它除到 0。";
    peels(digit, power): "`rest % 10` peels off the {digit}, whose power {power} joins the total, and `rest / 10` drops it.", "`rest % 10` 取出 {digit}，把它的次方 {power} 加進總和，再用 `rest / 10` 去掉這一位。", "`rest % 10` 取出 {digit}，把它的幂 {power} 加进总和，再用 `rest / 10` 去掉这一位。";
    is_flower(number): "The total is the number itself, so {number} is a flower number.", "總和正好是原數，所以 {number} 是鮮花數。", "总和正好是原数，所以 {number} 是鲜花数。";
    is_not_flower(number, sum): "The total is {sum}, so {number} is not a flower number.", "總和是 {sum}，所以 {number} 不是鮮花數。", "总和是 {sum}，所以 {number} 不是鲜花数。";
    every_number(n, count): "Testing every {n}-digit number like this takes {count} tests, and each extra digit means ten times as many.", "照這樣檢查每個 {n} 位數，要做 {count} 次；每多一位，次數就變十倍。", "照这样检查每个 {n} 位数，要做 {count} 次；每多一位，次数就变成十倍。";
    ORDER_IS_IRRELEVANT: "Every order of the same digits gives the same sum, so only the count of each digit matters.", "同一組數字不論怎麼排列，總和都一樣，所以只需知道每個數字有幾個。", "同一组数字无论怎样排列，总和都一样，所以只需知道每个数字有几个。";
    every_choice(count): "There are only {count} ways to choose those counts, and each has one sum to test.", "這些個數只有 {count} 種選法，每種只需檢查一個總和。", "这些个数只有 {count} 种选法，每种只需检查一个总和。";
    too_few_to_gain(count): "One digit cannot be reordered, so its {count} choices save nothing yet.", "一位數沒有別的排法，所以這 {count} 種選法還省不了工夫。", "一位数无法重排，所以这 {count} 种选法还省不了事。";
    cuts(free, prefix, digit, copies): "Xiti goes further than the listing: with {free} {free|digit|digits} still to choose, every sum here starts {prefix}, but the count of {digit}s was fixed at {copies}, so the branch is dropped.", "Xiti 比範例程式多做一步：這裡還有 {free} 位沒選，總和卻一定以 {prefix} 開頭，而 {digit} 已定為 {copies} 個，所以整個分支可以剪掉。", "Xiti 比示例程序多做一步：这里还有 {free} 位没选，总和却一定以 {prefix} 开头，而 {digit} 已定为 {copies} 个，所以整个分支可以剪掉。";
    finds(sum): "These counts add up to {sum}, which has exactly these digits, so it is kept.", "這種選法的總和是 {sum}，它的數字正好就是這一組，所以留下。", "这种选法的总和是 {sum}，它的数字正好就是这一组，所以保留。";
    work_done(branches, numbers): "The whole search looked at {branches} branches; trying every number takes {numbers} tests.", "整個搜尋看了 {branches} 個分支；逐一試每個數則要 {numbers} 次。", "整个搜索看了 {branches} 个分支；逐个试每个数则要 {numbers} 次。";
    prints(count): "The search does not go by size, so the {count} {count|number|numbers} found {count|is|are} printed from a sorted list.", "搜尋不是依大小順序進行，所以把找到的 {count} 個數排好序再印出。", "搜索不按大小进行，所以把找到的 {count} 个数排好序再输出。";
    ask_digit(number): "Which digit does `% 10` peel off {number}?", "`% 10` 會從 {number} 取出哪個數字？", "`% 10` 会从 {number} 取出哪个数字？";
    ASK_TOTAL: "What is `total` after the next digit?", "加上下一位之後，`total` 是多少？", "加上下一位之后，`total` 是多少？";
    ask_flower(number): "Is {number} a flower number?", "{number} 是鮮花數嗎？", "{number} 是鲜花数吗？";
    ask_numbers(n): "How many positive {n}-digit numbers are there to try?", "要試的 {n} 位正整數共有多少個？", "要试的 {n} 位正整数共有多少个？";
    YES: "Yes", "是", "是";
    NO: "No", "不是", "不是";
}
