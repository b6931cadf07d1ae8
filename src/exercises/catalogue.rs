//! The names of all pages. It holds no logic, so every download can carry it.

use crate::i18n::{Phrase, phrase};

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub slug: &'static str,
    pub course: &'static Course,
    pub title: Phrase,
    pub summary: Phrase,
    /// Separated by `|`.
    pub topics: Phrase,
}

impl Entry {
    /// Whether it is set by a course, and so has a Check tab.
    pub fn is_coursework(&self) -> bool {
        self.course != &TOOLS
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Course {
    pub region: Phrase,
    pub name: Phrase,
}

pub const COURSES: [&Course; 4] = [&EXAM, &TEXTBOOK, &HOMEWORK, &TOOLS];

pub const ENTRIES: &[&Entry] = &[
    &TABLE_SUM,
    &RADIX_SORT,
    &SIX_BOXES,
    &READY_HAND,
    &HISTOGRAM,
    &CALENDAR,
    &FLOWER_NUMBERS,
    &PARITY_SORT,
    &DERIVATIVE,
    &GSAT,
    &XIANGQI_CHECKS,
    &RIICHI_YAKU,
    &STACK_OVERFLOW,
    &XIANGQI_MATE,
    &XIANGQI_PERFT,
    &RIICHI_POINTS,
    &RIICHI_GAME,
    &RIICHI_REPLAY,
];

pub fn find(slug: &str) -> Option<&'static Entry> {
    ENTRIES.iter().copied().find(|entry| entry.slug == slug)
}

const EXAM: Course = Course {
    region: phrase!("Hong Kong", "香港", "香港"),
    name: phrase!("School exam paper CS1999", "中學試卷 CS1999", "中学试卷 CS1999"),
};

const TEXTBOOK: Course = Course {
    region: phrase!("Mainland China", "中國大陸", "中国大陆"),
    name: phrase!(
        "Textbook 新形态C语言程序设计游戏化任务教程, chapter 6",
        "教材《新形态C语言程序设计游戏化任务教程》第 6 章",
        "教材《新形态C语言程序设计游戏化任务教程》第 6 章"
    ),
};

const HOMEWORK: Course = Course {
    region: phrase!("Taiwan", "台灣", "台湾"),
    name: phrase!(
        "National Taiwan Normal University, Computer Programming I (2023), homework 4",
        "國立臺灣師範大學「程式設計（一）」（2023）作業 4",
        "台湾师范大学“程序设计（一）”（2023）作业 4"
    ),
};

const TOOLS: Course = Course {
    region: phrase!("Games and tools", "遊戲與工具", "游戏与工具"),
    name: phrase!("Xiangqi and mahjong, beyond the homework", "作業以外的象棋與麻將", "作业以外的象棋与麻将"),
};

pub const TABLE_SUM: Entry = Entry {
    slug: "table-sum",
    course: &EXAM,
    title: phrase!("Adding two tables", "表格相加", "表格相加"),
    summary: phrase!(
        "Add two 4×4 tables, cell by cell.",
        "把兩個 4×4 表格逐格相加。",
        "把两个 4×4 表格逐格相加。"
    ),
    topics: phrase!("2-D arrays|nested loops", "二維陣列|巢狀迴圈", "二维数组|嵌套循环"),
};

pub const RADIX_SORT: Entry = Entry {
    slug: "radix-sort",
    course: &EXAM,
    title: phrase!("Radix sort", "基數排序", "基数排序"),
    summary: phrase!(
        "Sort with ten bins, and never compare two numbers.",
        "用十個桶排序，完全不必比較大小。",
        "用十个桶排序，完全不用比较大小。"
    ),
    topics: phrase!("2-D arrays|/ and %", "二維陣列|/ 與 %", "二维数组|/ 与 %"),
};

pub const SIX_BOXES: Entry = Entry {
    slug: "six-boxes",
    course: &EXAM,
    title: phrase!("The six-box dice game", "六格擲骰遊戲", "六格掷骰游戏"),
    summary: phrase!(
        "Take turns with a die; whoever takes a box below zero loses.",
        "輪流擲骰，誰讓格子變成負數誰就輸。",
        "轮流掷骰子，谁让格子变成负数谁就输。"
    ),
    topics: phrase!(
        "functions|global arrays|wrapping round",
        "函式|全域陣列|環狀索引",
        "函数|全局数组|环形下标"
    ),
};

pub const READY_HAND: Entry = Entry {
    slug: "ready-hand",
    course: &TEXTBOOK,
    title: phrase!("The old card game", "古老的紙牌遊戲", "古老的纸牌游戏"),
    summary: phrase!(
        "Four tiles in hand: which fifth tile would win?",
        "手上四張牌，再來哪一張就能胡？",
        "手里四张牌，再来哪一张就能和？"
    ),
    topics: phrase!("counting arrays|trying every case", "計數陣列|窮舉", "计数数组|穷举"),
};

pub const HISTOGRAM: Entry = Entry {
    slug: "histogram",
    course: &TEXTBOOK,
    title: phrase!("Restaurant survey", "餐飲服務品質調查", "餐饮服务质量调查打分"),
    summary: phrase!(
        "Count the scores and print upright bars of stars.",
        "統計評分，用星號印出直立的長條圖。",
        "统计打分，用星号输出竖直的直方图。"
    ),
    topics: phrase!("counting arrays|printing by rows", "計數陣列|逐行輸出", "计数数组|逐行输出"),
};

pub const CALENDAR: Entry = Entry {
    slug: "calendar",
    course: &TEXTBOOK,
    title: phrase!("Month calendar", "月曆", "月历"),
    summary: phrase!(
        "Find the weekday of the 1st, then lay out the month.",
        "算出 1 日是星期幾，再排出整個月。",
        "算出 1 日是星期几，再排出整个月。"
    ),
    topics: phrase!(
        "leap years|lookup tables|printf widths",
        "閏年|查表|printf 寬度",
        "闰年|查表|printf 宽度"
    ),
};

pub const FLOWER_NUMBERS: Entry = Entry {
    slug: "flower-numbers",
    course: &TEXTBOOK,
    title: phrase!("Flower numbers", "鮮花數", "鲜花数"),
    summary: phrase!(
        "Numbers that equal the sum of powers of their own digits.",
        "等於自己各位數字次方和的數。",
        "等于自身各位数字幂之和的数。"
    ),
    topics: phrase!("digits|loops|searching", "拆解位數|迴圈|搜尋", "数位拆分|循环|搜索"),
};

pub const PARITY_SORT: Entry = Entry {
    slug: "parity-sort",
    course: &HOMEWORK,
    title: phrase!("Even-odd sort", "奇偶排序", "奇偶排序"),
    summary: phrase!(
        "Evens going down, then odds going up.",
        "偶數由大到小，奇數由小到大。",
        "偶数从大到小，奇数从小到大。"
    ),
    topics: phrase!(
        "sorting|comparison functions|header files",
        "排序|比較函式|標頭檔",
        "排序|比较函数|头文件"
    ),
};

pub const DERIVATIVE: Entry = Entry {
    slug: "derivative",
    course: &HOMEWORK,
    title: phrase!("Product and quotient rule", "函數微分", "函数求导"),
    summary: phrase!(
        "Differentiate the product and the quotient of two polynomials.",
        "求兩個多項式之積與商的導函數。",
        "求两个多项式之积与商的导数。"
    ),
    topics: phrase!("arrays as polynomials|overflow", "以陣列表示多項式|溢位", "用数组表示多项式|溢出"),
};

pub const GSAT: Entry = Entry {
    slug: "gsat",
    course: &HOMEWORK,
    title: phrase!("GSAT five standards", "學測五標", "学测五标"),
    summary: phrase!(
        "Find the five cut-off grades of each exam subject.",
        "求出每個考科的頂、前、均、後、底標。",
        "求出每个科目的顶、前、均、后、底标。"
    ),
    topics: phrase!("2-D arrays|ranks|rounding up", "二維陣列|名次|無條件進位", "二维数组|名次|向上取整"),
};

pub const XIANGQI_CHECKS: Entry = Entry {
    slug: "xiangqi-checks",
    course: &HOMEWORK,
    title: phrase!("Moves that give check", "象棋將軍", "象棋将军"),
    summary: phrase!(
        "List every Red move that attacks Black's general.",
        "列出紅方所有能將軍的走法。",
        "列出红方所有能将军的走法。"
    ),
    topics: phrase!(
        "2-D arrays|validating input|simulation",
        "二維陣列|檢查輸入|模擬",
        "二维数组|校验输入|模拟"
    ),
};

pub const RIICHI_YAKU: Entry = Entry {
    slug: "riichi-yaku",
    course: &HOMEWORK,
    title: phrase!("Japanese mahjong han", "日本麻將番數", "日本麻将番数"),
    summary: phrase!(
        "Name the yaku of a winning hand and add up its han.",
        "找出和牌的役種並加總番數。",
        "找出和牌的役种并合计番数。"
    ),
    topics: phrase!(
        "functions|counting arrays|many conditions",
        "函式|計數陣列|多重條件",
        "函数|计数数组|多重条件"
    ),
};

pub const STACK_OVERFLOW: Entry = Entry {
    slug: "stack-overflow",
    course: &HOMEWORK,
    title: phrase!("What happens?", "為什麼會當掉？", "为什么会崩溃？"),
    summary: phrase!(
        "Why one large array crashes a one-line program.",
        "一個大陣列為何讓一行程式當掉。",
        "一个大数组为何让一行程序崩溃。"
    ),
    topics: phrase!("the stack|static|malloc", "堆疊|static|malloc", "栈|static|malloc"),
};

pub const XIANGQI_MATE: Entry = Entry {
    slug: "xiangqi-mate",
    course: &TOOLS,
    title: phrase!("Xiangqi mate solver", "象棋殺局求解", "象棋杀局求解"),
    summary: phrase!(
        "Find the shortest forced mate, or play a problem out.",
        "找出最短的必勝殺法，或親自破解排局。",
        "找出最短的必胜杀法，或亲自破解排局。"
    ),
    topics: phrase!("recursion|game trees", "遞迴|賽局樹", "递归|博弈树"),
};

pub const XIANGQI_PERFT: Entry = Entry {
    slug: "xiangqi-perft",
    course: &TOOLS,
    title: phrase!("Xiangqi move counter", "象棋走法計數", "象棋走法计数"),
    summary: phrase!(
        "Count move sequences (perft) to debug a move generator.",
        "計算走法序列數（perft），為走法產生器除錯。",
        "统计走法序列数（perft），调试走法生成器。"
    ),
    topics: phrase!("recursion|debugging", "遞迴|除錯", "递归|调试"),
};

pub const RIICHI_POINTS: Entry = Entry {
    slug: "riichi-points",
    course: &TOOLS,
    title: phrase!("Riichi points calculator", "日本麻將點數計算", "日本麻将点数计算"),
    summary: phrase!(
        "Yaku, fu and payments for any hand, and its waits.",
        "任何手牌的役、符、點數與聽牌。",
        "任何手牌的役、符、点数与听牌。"
    ),
    topics: phrase!("backtracking|rule tables", "回溯|規則表", "回溯|规则表"),
};

pub const RIICHI_GAME: Entry = Entry {
    slug: "riichi-game",
    course: &TOOLS,
    title: phrase!("Play an East round", "打一場東風戰", "打一场东风战"),
    summary: phrase!(
        "A whole game of riichi mahjong against three bots.",
        "與三個電腦對手打一整場日本麻將。",
        "与三个电脑对手打一整场日本麻将。"
    ),
    topics: phrase!("state machines|random seeds", "狀態機|亂數種子", "状态机|随机种子"),
};

pub const RIICHI_REPLAY: Entry = Entry {
    slug: "riichi-replay",
    course: &TOOLS,
    title: phrase!("Mahjong log replay", "牌譜重播", "牌谱回放"),
    summary: phrase!(
        "Check, settle and replay a game log in MJAI format.",
        "檢查、結算並重播 MJAI 格式的牌譜。",
        "校验、结算并回放 MJAI 格式的牌谱。"
    ),
    topics: phrase!("parsing|state machines", "剖析|狀態機", "解析|状态机"),
};
