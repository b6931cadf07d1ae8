//! What the Check tab says about each exercise. It holds no logic, so the page's download can carry it.

use crate::i18n::{Phrase, phrase};

pub struct Task {
    pub slug: &'static str,
    /// `None` where there is nothing to judge.
    pub rule: Option<Rule>,
    /// What the program must do, and which inputs it will meet.
    pub contract: Phrase,
    pub skeleton: &'static str,
    /// The first input tried: the course's own sample, where it has one.
    pub sample: &'static str,
    pub harness: Option<Harness>,
    /// For "Find the bug": a program that passes the course's samples and is wrong.
    pub bug: Option<&'static str>,
}

/// What Xiti adds to an exercise that asks only for functions.
pub struct Harness {
    pub main: &'static str,
    /// Its name and text.
    pub header: Option<(&'static str, &'static str)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Lines,
    Words,
    Boxes,
    Numbers,
    Algebra,
}

impl Rule {
    pub fn explanation(self) -> Phrase {
        match self {
            Self::Lines => phrase!(
                "Output is compared line by line. An extra blank line inside it is a difference.",
                "輸出逐行比較，中間多一個空行也算不同。",
                "输出逐行比较，中间多一个空行也算不同。",
            ),
            Self::Words => phrase!(
                "Output is compared word by word, whatever the spacing.",
                "輸出逐字詞比較，不計空白多寡。",
                "输出逐词比较，不计空白多少。",
            ),
            Self::Boxes => phrase!(
                "Output is compared word by word. The `Box #` row may be printed once or every time.",
                "輸出逐字詞比較。`Box #` 那一行可以只印一次，也可以每次都印。",
                "输出逐词比较。`Box #` 那一行可以只输出一次，也可以每次都输出。",
            ),
            Self::Numbers => phrase!(
                "Only the numbers of the result rows are compared. Word the headings as you like.",
                "只比較結果各列的數字，標題可以自由撰寫。",
                "只比较结果各行的数字，标题可以自由书写。",
            ),
            Self::Algebra => phrase!(
                "Any equal polynomial or fraction is accepted. Keep the sample's labels.",
                "只要多項式或分式相等就算正確，但請保留範例中的標籤。",
                "只要多项式或分式相等就算正确，但请保留样例中的标签。",
            ),
        }
    }
}

impl Task {
    pub fn find(slug: &str) -> Option<&'static Self> {
        TASKS.iter().find(|task| task.slug == slug)
    }

    const fn new([slug, skeleton, sample]: [&'static str; 3], rule: Rule, contract: Phrase) -> Self {
        Self { slug, rule: Some(rule), contract, skeleton, sample, harness: None, bug: None }
    }

    const fn with_bug(self, bug: &'static str) -> Self {
        Self { bug: Some(bug), ..self }
    }

    const fn with_main(self, main: &'static str, header: Option<(&'static str, &'static str)>) -> Self {
        Self { harness: Some(Harness { main, header }), ..self }
    }
}

/// A file in an exercise's folder.
macro_rules! c {
    ($($path:literal),+) => {
        include_str!(concat!("../exercises/", $($path),+))
    };
}

/// A slug, with its skeleton and its sample.
macro_rules! files {
    ($slug:literal, $folder:literal) => {
        [$slug, c!($folder, "/skeleton.c"), c!($folder, "/sample.txt")]
    };
}

pub static TASKS: &[Task] = &[
    Task::new(files!("table-sum", "exam/table_sum"), Rule::Numbers, phrase!(
        "Read two 4×4 tables and print their sum. A cell may be any `int32_t`, so a sum may need `long long`.",
        "讀入兩個 4×4 表格，印出它們的和。每格可以是任何 `int32_t`，所以和可能需要 `long long`。",
        "读入两个 4×4 表格，输出它们的和。每格可以是任何 `int32_t`，所以和可能需要 `long long`。",
    )),
    Task::new(files!("radix-sort", "exam/radix_sort"), Rule::Numbers, phrase!(
        "Read five two-digit numbers, and print them after each of the two passes.",
        "讀入五個兩位數，在兩輪排序的每一輪之後把它們印出來。",
        "读入五个两位数，在两趟排序的每一趟之后把它们输出。",
    ))
    .with_bug(c!("exam/radix_sort/bug.c")),
    Task::new(files!("six-boxes", "exam/six_boxes"), Rule::Boxes, phrase!(
        "Write `init`, `rules`, `displaybox` and `endgame` over a global `int box[7]`. Xiti's `main` plays the input's rolls; a `main` of your own is set aside.",
        "以全域變數 `int box[7]` 寫出 `init`、`rules`、`displaybox` 和 `endgame`。Xiti 的 `main` 會依輸入的點數進行遊戲；你自己的 `main` 不會執行。",
        "以全局变量 `int box[7]` 写出 `init`、`rules`、`displaybox` 和 `endgame`。Xiti 的 `main` 会按输入的点数进行游戏；你自己的 `main` 不会运行。",
    ))
    .with_main(c!("exam/six_boxes/main.c"), None),
    Task::new(files!("ready-hand", "textbook/ready_hand"), Rule::Words, phrase!(
        "Read four tiles in any order, such as `4B 4B 3T 4T`, and print those that would win.",
        "讀入四張任意順序的牌，例如 `4B 4B 3T 4T`，印出能胡的牌。",
        "读入四张任意顺序的牌，例如 `4B 4B 3T 4T`，输出能和的牌。",
    ))
    .with_bug(c!("textbook/ready_hand/bug.c")),
    Task::new(files!("histogram", "textbook/histogram"), Rule::Lines, phrase!(
        "Read 1 to 9 groups of 1 to 20 scores, and draw a chart for each.",
        "讀入 1 到 9 組評分，每組 1 到 20 個，為每一組畫一張圖。",
        "读入 1 到 9 组评分，每组 1 到 20 个，为每一组画一张图。",
    ))
    .with_bug(c!("textbook/histogram/bug.c")),
    Task::new(files!("calendar", "textbook/calendar"), Rule::Lines, phrase!(
        "Read a year from 1900 to 9999 and a month, and print that month.",
        "讀入 1900 到 9999 的年份和月份，印出該月的月曆。",
        "读入 1900 到 9999 的年份和月份，输出该月的月历。",
    ))
    .with_bug(c!("textbook/calendar/bug.c")),
    Task::new(files!("flower-numbers", "textbook/flower_numbers"), Rule::Words, phrase!(
        "Read N from 3 to 7, and print the N-digit flower numbers. Trying every number for N = 7 can take half a minute here.",
        "讀入 3 到 7 的 N，印出 N 位的鮮花數。N = 7 時逐一嘗試每個數，在這裡可能要半分鐘。",
        "读入 3 到 7 的 N，输出 N 位的鲜花数。N = 7 时逐一尝试每个数，在这里可能要半分钟。",
    ))
    .with_bug(c!("textbook/flower_numbers/bug.c")),
    Task::new(files!("parity-sort", "homework/parity_sort"), Rule::Words, phrase!(
        "Write `mysort` and `myprint`. Xiti supplies `mysort.h` and a `main` that reads up to 300 numbers, unless you bring your own.",
        "寫出 `mysort` 和 `myprint`。除非你自己提供，否則 Xiti 會補上 `mysort.h` 和一個讀入最多 300 個數的 `main`。",
        "写出 `mysort` 和 `myprint`。除非你自己提供，否则 Xiti 会补上 `mysort.h` 和一个读入最多 300 个数的 `main`。",
    ))
    .with_main(c!("homework/parity_sort/main.c"), Some(("mysort.h", c!("homework/parity_sort/mysort.h"))))
    .with_bug(c!("homework/parity_sort/bug.c")),
    Task::new(files!("derivative", "homework/derivative"), Rule::Algebra, phrase!(
        "Read f and g, and print them with both derivatives. Every result tried fits in `int64_t`. Where g is 0 you may stop with an error.",
        "讀入 f 和 g，印出它們和兩個導函數。測試的結果都放得進 `int64_t`。g 為 0 時可以報錯並結束。",
        "读入 f 和 g，输出它们和两个导函数。测试的结果都放得进 `int64_t`。g 为 0 时可以报错并结束。",
    )),
    Task::new(files!("gsat", "homework/gsat"), Rule::Words, phrase!(
        "Include `gsat.h`. Xiti writes it for each input, with `score`, `STUDENT_NUMBER` and the six subjects' names. No student is absent.",
        "請引入 `gsat.h`。Xiti 會為每組輸入產生它，內含 `score`、`STUDENT_NUMBER` 和六科的名稱。沒有學生缺考。",
        "请包含 `gsat.h`。Xiti 会为每组输入生成它，内含 `score`、`STUDENT_NUMBER` 和六科的名称。没有学生缺考。",
    )),
    Task::new(files!("xiangqi-checks", "xiangqi/xiangqi_checks"), Rule::Words, phrase!(
        "Write `checkmate`, which prints the moves and returns their count, or -1 for an invalid board. Xiti supplies `mychess.h` and a `main` that prints that value, unless you bring your own.",
        "寫出 `checkmate`：印出各步棋並傳回步數，盤面不合法則傳回 -1。除非你自己提供，否則 Xiti 會補上 `mychess.h` 和一個印出傳回值的 `main`。",
        "写出 `checkmate`：输出各步棋并返回步数，局面不合法则返回 -1。除非你自己提供，否则 Xiti 会补上 `mychess.h` 和一个输出返回值的 `main`。",
    ))
    .with_main(c!("xiangqi/xiangqi_checks/main.c"), Some(("mychess.h", c!("xiangqi/xiangqi_checks/mychess.h")))),
    Task::new(files!("riichi-yaku", "riichi/riichi_yaku"), Rule::Words, phrase!(
        "Read a hand as the course's numbers, and print its yaku. For an unreasonable hand, any stop without a score is accepted.",
        "以課程的編號讀入一手牌，印出役種。遇到不合理的手牌，只要不給出番數就結束，都算正確。",
        "以课程的编号读入一手牌，输出役种。遇到不合理的手牌，只要不给出番数就结束，都算正确。",
    )),
    Task {
        slug: "stack-overflow",
        rule: None,
        contract: phrase!(
            "There is nothing to judge here. The program is run with the stack size you choose and up to 1 GiB of memory. For larger sizes, use the exercise's own model.",
            "這一題沒有對錯可判。程式會以你選的堆疊大小和最多 1 GiB 的記憶體執行；更大的情形請用題目本身的模型。",
            "这道题没有对错可判。程序会以你选的栈大小和最多 1 GiB 的内存运行；更大的情形请用题目本身的模型。",
        ),
        skeleton: c!("homework/stack_overflow/skeleton.c"),
        sample: "",
        harness: None,
        bug: None,
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::subjects;
    use crate::exercises::catalogue;

    #[test]
    fn every_exercise_has_a_task_and_every_rule_has_inputs() {
        for entry in catalogue::ENTRIES {
            let task = Task::find(entry.slug);
            assert_eq!(task.is_some(), entry.is_coursework(), "{}", entry.slug);
            assert_eq!(task.and_then(|task| task.rule).is_some(), subjects::find(entry.slug).is_some());
        }
    }
}
