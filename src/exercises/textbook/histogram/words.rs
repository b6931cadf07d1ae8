use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Groups of diners score a restaurant from 1 to 5. For each group, count the votes for each score and print the counts as upright bars of stars.",
        "有幾組客人為餐廳評分，分數是 1 到 5。為每一組統計各分數的票數，再用星號印成直立的長條圖。",
        "有若干组顾客给餐厅打分，分数是 1 到 5。为每一组统计各分数的票数，再用星号输出竖直的直方图。",
    ),
    input_format: phrase!(
        "The number of groups, 1 to 9. Then, for each group, its number of votes n (1 to 20) and n scores from 1 to 5.",
        "先輸入組數（1 到 9）。每一組再輸入票數 n（1 到 20）和 n 個 1 到 5 的分數。",
        "先输入组数（1 到 9）。每一组再输入票数 n（1 到 20）和 n 个 1 到 5 的分数。",
    ),
    output_format: phrase!(
        "For each group, bars of `*` one space apart, as tall as that group's tallest, over the line `1 2 3 4 5`. No line ends in a space.",
        "每一組印出以一個空格相隔的 `*` 長條，高度以該組最高的一條為準，最後印 `1 2 3 4 5`。行尾不留空格。",
        "每一组输出用一个空格隔开的 `*` 竖条，高度以该组最高的一条为准，最后输出 `1 2 3 4 5`。行尾不留空格。",
    ),
    samples: &[
        Sample {
            name: phrase!("Ten diners", "十位客人", "十位顾客"), input: "1\n10\n1 2 2 3 3 5 2 2 3 5\n"
        },
        Sample {
            name: phrase!("Two groups", "兩組", "两组"),
            input: "2\n10\n1 1 1 1 1 2 3 4 5 5\n20\n1 1 1 2 2 2 3 3 3 4 5 1 2 3 4 2 2 3 5 2\n",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Keeping the last group's height", "沿用上一組的高度", "沿用上一组的高度"),
            why: phrase!(
                "If `tallest` is not set back to 0, a short chart after a tall one starts with blank lines.",
                "`tallest` 沒有歸零的話，高的圖之後接矮的圖，上面就會多出空行。",
                "`tallest` 没有清零的话，高的图之后接矮的图，上面就会多出空行。",
            ),
            input: "2\n4\n3 3 3 3\n2\n1 5\n",
        },
        Mistake {
            name: phrase!("Not clearing the counts", "計數沒有歸零", "计数没有清零"),
            why: phrase!(
                "The first group's votes then turn up in the second chart. Declare the array inside the loop.",
                "第一組的票會跑進第二張圖。把陣列宣告在迴圈裡面就好。",
                "第一组的票会跑进第二张图。把数组定义在循环里面即可。",
            ),
            input: "2\n2\n1 2\n2\n4 5\n",
        },
        Mistake {
            name: phrase!(
                "`count[5]` in an array of five",
                "五格的陣列用到 `count[5]`",
                "五格的数组用到 `count[5]`"
            ),
            why: phrase!(
                "`int count[5]` ends at index 4, so a score of 5 lands outside it. Make it six long, or subtract 1.",
                "`int count[5]` 的索引只到 4，5 分會寫到陣列之外。要開六格，或先減 1。",
                "`int count[5]` 的下标只到 4，5 分会写到数组之外。要开六格，或先减 1。",
            ),
            input: "1\n3\n5 5 4\n",
        },
        Mistake {
            name: phrase!(
                "Printing nothing for a short bar",
                "長條不夠高時什麼都不印",
                "竖条不够高时什么也不输出"
            ),
            why: phrase!(
                "A bar that does not reach the row still needs its space, or the stars to its right slide left.",
                "長條沒有到這一行的高度，也要印空格佔位，否則右邊的星號會向左移。",
                "竖条没到这一行也要输出空格占位，否则右边的星号会向左移。",
            ),
            input: "1\n5\n1 4 4 4 2\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "stop at the last star: no trailing spaces",
                "印到最後一個星號就停，行尾不留空格",
                "输出到最后一个星号就停，行尾不留空格"
            ),
            phrase!("count[0] is not used", "不使用 count[0]", "不使用 count[0]"),
        ],
    ),
};

phrases! {
    GROUP_COUNT: "the number of groups", "組數", "组数";
    vote_count(group): "the number of votes in group {group}", "第 {group} 組的票數", "第 {group} 组的票数";
    score(vote, n, group): "score {vote} of {n} in group {group}", "第 {group} 組 {n} 個分數中的第 {vote} 個", "第 {group} 组 {n} 个分数中的第 {vote} 个";
    last_score(group, n): "the {n} {n|score|scores} of group {group}, the last group", "最後一組（第 {group} 組）的 {n} 個分數", "最后一组（第 {group} 组）的 {n} 个分数";
    no_votes(group): "Group {group} has no votes yet. It needs from 1 to 20.", "第 {group} 組還沒有票，需要 1 到 20 票。", "第 {group} 组还没有票，需要 1 到 20 票。";

    clears(group): "Group {group} starts with five counts of 0, so that nothing is left over from before.", "第 {group} 組的五個計數都從 0 開始，以免留下之前的值。", "第 {group} 组的五个计数都从 0 开始，以免留下之前的值。";
    counts(score, count): "This vote is a {score}, and the score is its own index, so `count[{score}]` rises to {count}.", "這一票是 {score} 分，分數本身就是索引，所以 `count[{score}]` 增加到 {count}。", "这一票是 {score} 分，分数本身就是下标，所以 `count[{score}]` 增加到 {count}。";
    measures(tallest): "The tallest bar has {tallest} {tallest|vote|votes}, and printing goes from the top down, so the scan starts at that height.", "最高的長條有 {tallest} 票；輸出只能由上而下，所以從這個高度開始掃描。", "最高的竖条有 {tallest} 票；输出只能从上往下，所以从这个高度开始扫描。";
    scans(level, n, scores): "At height {level}, the line meets {n|bar|bars} {scores}, so this row has {n} {n|star|stars}.", "在高度 {level}，掃描線碰到 {scores} 分的長條，所以這一行有 {n} 個星號。", "在高度 {level}，扫描线碰到 {scores} 分的竖条，所以这一行有 {n} 个星号。";
    finishes(group): "The line has reached the floor, so the scores are printed underneath and group {group} is done.", "掃描線到底了，於是在下面印出分數，第 {group} 組完成。", "扫描线到底了，于是在下面输出分数，第 {group} 组完成。";
    ask_count(score): "What is `count[{score}]` after the next vote?", "計入下一票之後，`count[{score}]` 是多少？", "计入下一票之后，`count[{score}]` 是多少？";
    ASK_ROWS: "How many rows of stars will this group print?", "這一組會印出幾行星號？", "这一组会输出几行星号？";
    ask_stars(level): "How many stars are in the row at height {level}?", "高度 {level} 的那一行有幾個星號？", "高度 {level} 的那一行有几个星号？";
}
