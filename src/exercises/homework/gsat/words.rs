use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Taiwan's university entrance test, the GSAT, grades six subjects from 0 to 15 and publishes five standards for each.\nPut a subject's n grades in ascending order. The standards are the grades at rank n × p / 100, rounded up, for p = 88, 75, 50, 25 and 12. 0 is a grade; an absence is left out.",
        "學測有六個考科，成績是 0 到 15 級分，每科都會公布五標。\n把一科的 n 個級分由低到高排好，取第 n × p / 100 名（無條件進位）的級分；p 依序是 88、75、50、25、12。0 級分也算，缺考則不計。",
        "台湾的大学入学考试“学测”有六个科目，成绩是 0 到 15 级分，每科都会公布五标。\n把一科的 n 个级分从低到高排好，取第 n × p / 100 名（向上取整）的级分；p 依次是 88、75、50、25、12。0 级分也算，缺考则不计。",
    ),
    input_format: phrase!(
        "One student a line, up to 2,000,000: the grades for Chinese, English, Math A, Math B, Social and Science. `-`, `缺考` or an empty cell is an absence.\nThe course's `gsat.h` works too, and so do a spreadsheet's cells (pasted, CSV, TSV or .xlsx) with titles, names and a header in any order.",
        "每行一位考生，最多 2,000,000 位，依序是國文、英文、數學A、數學B、社會、自然的級分。`-`、`缺考` 或空白儲存格表示缺考。\n也可以使用課程的 `gsat.h`，或試算表的內容（貼上、CSV、TSV 或 .xlsx）；可以有標題和姓名，標題列的順序不拘。",
        "每行一位考生，最多 2,000,000 位，依次是国文、英文、数学A、数学B、社会、自然的级分。`-`、`缺考` 或空单元格表示缺考。\n也可以使用课程的 `gsat.h`，或电子表格的内容（粘贴、CSV、TSV 或 .xlsx）；可以有标题和姓名，表头的顺序不限。",
    ),
    output_format: phrase!(
        "A heading, then five rows from `TOP 12%` to `TOP 88%`, with a column for each subject. A subject that nobody sat prints `-`.",
        "一行標題，接著是 `TOP 12%` 到 `TOP 88%` 五行，每科一欄。無人應考的科目印出 `-`。",
        "一行表头，接着是 `TOP 12%` 到 `TOP 88%` 五行，每科一列。无人应考的科目输出 `-`。",
    ),
    samples: &[
        Sample {
            name: phrase!("Ten students", "十位考生", "十位考生"),
            input: "12 14 11 12 11 15\n9 6 6 10 13 12\n13 9 12 10 9 12\n10 11 8 15 12 7\n15 13 14 13 14 11\n7 7 3 7 5 5\n12 5 8 8 11 8\n10 9 6 4 9 10\n12 13 12 10 13 12\n10 9 0 7 11 8\n",
        },
        Sample {
            name: phrase!("A class list", "班級成績表", "班级成绩表"),
            input: "三年二班 學測成績\n座號,英文,國文,數A,數B,自然,社會\n1,14,12,11,,15,11\n2,6,9,,10,,13\n3,9,13,12,10,14,缺考\n4,11,10,,15,,12\n5,13,15,14,,11,\n6,7,8,3,7,5,9\n",
        },
        Sample {
            name: phrase!("gsat.h", "gsat.h", "gsat.h"),
            input: "#include <stdint.h>\n\n#define STUDENT_NUMBER (4)\n#define CHINESE (0)\n#define ENGLISH (1)\n#define MATH_A (2)\n#define MATH_B (3)\n#define SOCIAL (4)\n#define SCIENCE (5)\n\nint32_t score[][6] = {\n    {11, 13, 9, 10, 12, 8},\n    {14, 8, 12, 15, 9, 13},\n    {7, 10, 4, 6, 11, 5},\n    {12, 15, 14, 9, 13, 14}\n};\n",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Rounding the rank down", "名次無條件捨去", "名次向下取整"),
            why: phrase!(
                "`n * p / 100` drops the fraction. Of three students, the top standard is rank 2.64, so 3; and the bottom one is rank 1, never rank 0.",
                "`n * p / 100` 會捨去小數。三位考生時，頂標是第 2.64 名，要進位成 3；底標是第 1 名，不會是第 0 名。",
                "`n * p / 100` 会舍去小数。三位考生时，顶标是第 2.64 名，要进位成 3；底标是第 1 名，不会是第 0 名。",
            ),
            input: "5 5 5 5 5 5\n10 10 10 10 10 10\n15 15 15 15 15 15\n",
        },
        Mistake {
            name: phrase!("Using the rank as an index", "把名次直接當索引", "把名次直接当下标"),
            why: phrase!(
                "Ranks count from 1 and arrays from 0. `sorted[n * p / 100]` is right by luck, until the division is exact: of four students, the middle standard is `sorted[1]`.",
                "名次從 1 開始，索引從 0 開始。`sorted[n * p / 100]` 只是碰巧對，剛好整除時就錯了：四位考生的均標是 `sorted[1]`。",
                "名次从 1 开始，下标从 0 开始。`sorted[n * p / 100]` 只是碰巧对，正好整除时就错了：四位考生的均标是 `sorted[1]`。",
            ),
            input: "3 3 3 3 3 3\n6 6 6 6 6 6\n9 9 9 9 9 9\n12 12 12 12 12 12\n",
        },
        Mistake {
            name: phrase!("Mixing up 0 and absence", "把 0 級分和缺考搞混", "把 0 级分和缺考搞混"),
            why: phrase!(
                "A student with grade 0 sat the paper and counts towards n. An absent student does not, so n differs from subject to subject.",
                "0 級分的考生有應考，要算進 n；缺考的不算，所以每一科的 n 可能不同。",
                "0 级分的考生参加了考试，要算进 n；缺考的不算，所以每一科的 n 可能不同。",
            ),
            input: "0 - 4 - 9 7\n0 - 8 - 0 9\n12 12 - - 11 13\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "The grade at percentile p of one column, or -1 if nobody sat.",
                "某一欄第 p 百分位數的級分；沒有人到考就回傳 -1。",
                "某一列第 p 百分位数的级分；没有人参加考试就返回 -1。"
            ),
            phrase!("write an absence as -1", "缺考記為 -1", "缺考记为 -1"),
            phrase!(
                "Adding 99 before dividing rounds up, with no double.",
                "先加 99 再除就是無條件進位，不必用 double。",
                "先加 99 再除就是向上取整，不必用 double。"
            ),
        ],
    ),
};

phrases! {
    CHINESE: "Chinese", "國文", "国文";
    ENGLISH: "English", "英文", "英文";
    MATH_A: "Math A", "數學A", "数学A";
    MATH_B: "Math B", "數學B", "数学B";
    SOCIAL: "Social", "社會", "社会";
    SCIENCE: "Science", "自然", "自然";
    TOP: "Top", "頂標", "顶标";
    UPPER: "Upper", "前標", "前标";
    MIDDLE: "Middle", "均標", "均标";
    LOWER: "Lower", "後標", "后标";
    BOTTOM: "Bottom", "底標", "底标";
    nobody_sat(subject): "Nobody sat {subject}, so it has no standards and prints -.", "{subject}無人應考，沒有五標，所以印出 -。", "{subject}无人应考，没有五标，所以输出 -。";
    gathers(subject, n): "Everyone sat {subject}, so its column gives {n} {n|grade|grades}.", "{subject}全員到考，所以共有 {n} 個級分。", "{subject}全员参加，所以共有 {n} 个级分。";
    gathers_without(subject, n, absent): "{subject} has {absent} {absent|absence|absences} to leave out, so n is {n}.", "{subject}有 {absent} 人缺考，不列入計算，所以 n 是 {n}。", "{subject}有 {absent} 人缺考，不计入，所以 n 是 {n}。";
    orders(n): "Counting how many got each grade puts the students in order, from rank 1, the lowest, to rank {n}.", "數出每個級分各有幾人，考生就排好了：從最低的第 1 名到第 {n} 名。", "数出每个级分各有几人，考生就排好了：从最低的第 1 名到第 {n} 名。";
    rounds_up(standard, n, p, exact, rank): "{standard} standard: {n} × {p} / 100 is {exact}, which is rounded up to rank {rank}.", "{standard}：{n} × {p} / 100 是 {exact}，無條件進位成第 {rank} 名。", "{standard}：{n} × {p} / 100 是 {exact}，向上取整为第 {rank} 名。";
    whole_rank(standard, n, p, rank): "{standard} standard: {n} × {p} / 100 is exactly {rank}, so that is the rank, with nothing added.", "{standard}：{n} × {p} / 100 剛好是 {rank}，不必進位，就是這個名次。", "{standard}：{n} × {p} / 100 正好是 {rank}，不用进位，就是这个名次。";
    cuts(rank, grade, standard, subject): "The student at rank {rank} has grade {grade}, so that is the {standard} standard for {subject}.", "第 {rank} 名是 {grade} 級分，這就是{subject}的{standard}。", "第 {rank} 名是 {grade} 级分，这就是{subject}的{standard}。";
    PRINTS: "Every subject has been cut, so the table is printed, one standard a row.", "每一科都算好了，於是印出表格，五標各佔一行。", "每一科都算好了，于是输出表格，五标各占一行。";
    ask_rank(n, p): "With n = {n} and p = {p}, which rank is taken?", "n = {n}、p = {p} 時，要取第幾名？", "n = {n}、p = {p} 时，要取第几名？";
    ask_grade(rank): "Which grade stands at rank {rank}?", "第 {rank} 名是幾級分？", "第 {rank} 名是几级分？";
}
