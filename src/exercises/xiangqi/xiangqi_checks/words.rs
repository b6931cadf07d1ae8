use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "It is Red's turn in a game of xiangqi. List every legal move after which the piece that moved attacks Black's general. If no game could have such a board, answer `-1`.\nThe course leaves out discovered checks. It does count a general that steps out to face the other one, though real play forbids that.",
        "在一盤象棋中，輪到紅方走。列出所有合法、而且走動的那個棋子能將軍的走法。如果盤面不可能出現，答案是 `-1`。\n課程不計閃將；但把帥走出來與將照面算作將軍，雖然實際對局不能這樣走。",
        "在一盘象棋中，轮到红方走。列出所有合法、而且走动的那个棋子能将军的走法。如果局面不可能出现，答案是 `-1`。\n课程不计闪将；但把帅走出来与将照面算作将军，虽然实际对局不能这样走。",
    ),
    input_format: phrase!(
        "Ten lines of nine codes, Red's back rank (row 0) first. 0 is empty. Red has 1 general, 2 advisor, 3 elephant, 4 horse, 5 chariot, 6 cannon and 7 soldier; Black's codes are 10 more.\nA FEN will also do, or a C initialiser with macros such as `RED_HORSE`.\nMoves after the FEN are played first. An engine's `position` command or a PGN is read too.",
        "十列、每列九個代碼，從紅方底線（第 0 列）開始。0 是空位；紅方 1 帥、2 仕、3 相、4 傌、5 俥、6 炮、7 兵，黑方的代碼再加 10。\n也可以輸入 FEN，或使用 `RED_HORSE` 等巨集的 C 初始化式。\nFEN 之後若有走法，會先走完。也可以貼上引擎的 `position` 指令或 PGN。",
        "十行、每行九个代码，从红方底线（第 0 行）开始。0 是空位；红方 1 帅、2 仕、3 相、4 马、5 车、6 炮、7 兵，黑方的代码再加 10。\n也可以输入 FEN，或使用 `RED_HORSE` 等宏的 C 初始化列表。\nFEN 之后若有走法，会先走完。也可以粘贴引擎的 `position` 命令或 PGN。",
    ),
    output_format: phrase!(
        "A line such as `1) Move Horse from (4,7) to (6,6)` for each move, ordered by code, origin and destination, then the number of moves. An invalid board gives only `-1`.",
        "每種走法一行，例如 `1) Move Horse from (4,7) to (6,6)`，依代碼、起點、終點排序，最後印出走法數。盤面不合法時只印 `-1`。",
        "每种走法一行，例如 `1) Move Horse from (4,7) to (6,6)`，按代码、起点、终点排序，最后输出走法数。局面不合法时只输出 `-1`。",
    ),
    samples: &[
        Sample {
            name: phrase!("The handout's board", "講義範例", "讲义样例"),
            input: "0 0 0 1 0 0 0 0 0\n0 0 15 0 17 0 0 15 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 17 0 17 4 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 11 0 7 0 14\n0 0 0 0 0 0 0 5 0\n0 0 0 12 0 12 0 0 0\n",
        },
        Sample {
            name: phrase!("Legs, screens and pins", "馬腳、炮架與牽制", "马腿、炮架与牵制"),
            input: "0 0 3 0 0 1 0 0 0\n0 0 0 0 0 5 0 0 0\n0 0 0 0 6 0 0 0 3\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 6 0\n0 0 0 0 4 0 0 0 0\n0 4 17 0 0 15 0 0 0\n0 0 0 0 13 0 0 0 0\n0 0 0 0 12 0 0 0 0\n0 0 13 12 11 0 0 0 0\n",
        },
        Sample {
            name: phrase!("A mate among the checks", "其中有殺著", "其中有杀着"),
            input: "3aka3/9/9/9/1C7/4C4/9/9/8R/3K5 w\n",
        },
        Sample {
            name: phrase!("An invalid board", "不合法的盤面", "不合法的局面"),
            input: "0 0 0 1 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 7 0 0 0 0 0 0\n0 0 7 0 0 0 0 0 0\n0 0 0 0 3 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 12 0 0 0 0 0\n0 0 0 0 11 0 0 0 0\n",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Testing the horse's leg only once", "馬腳只檢查一次", "马腿只检查一次"),
            why: phrase!(
                "The leg matters twice: for the move, and again for the attack on the general. Here the horse can reach (7,3), but the cannon on (8,3) blocks its leg from there.",
                "馬腳要檢查兩次：走棋時一次，將軍時再一次。這裡傌走得到 (7,3)，但接著被 (8,3) 的砲拐住馬腳。",
                "马腿要检查两次：走棋时一次，将军时再一次。这里马能走到 (7,3)，但接着被 (8,3) 的炮蹩住马腿。",
            ),
            input: "0 0 0 0 0 1 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 3 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 4 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 16 0 0 0 0 0\n0 0 0 0 11 0 0 0 0\n",
        },
        Mistake {
            name: phrase!("Leaving the piece on its old point", "忘了清空起點", "忘了清空起点"),
            why: phrase!(
                "If the origin is not emptied, a cannon that moves back along the general's column seems to have itself as a screen.",
                "沒有把起點清空，炮沿著將所在的直線後退時，就會把自己當成炮架。",
                "没有把起点清空，炮沿着将所在的竖线后退时，就会把自己当成炮架。",
            ),
            input: "0 0 0 1 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 6 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 11 0 0 0 0\n",
        },
        Mistake {
            name: phrase!("Moving a pinned piece", "走動被牽制的棋子", "走动被牵制的棋子"),
            why: phrase!(
                "The horse could give check, but it is all that stands between Black's chariot and Red's general. Test Red's own safety after each move.",
                "傌本來可以將軍，但它是黑車與紅帥之間唯一的棋子。每走一步都要檢查紅方自己是否安全。",
                "马本来可以将军，但它是黑车与红帅之间唯一的棋子。每走一步都要检查红方自己是否安全。",
            ),
            input: "0 0 0 1 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 3 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 4 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 15 0 0 0 0 0\n0 0 0 0 11 0 0 0 0\n",
        },
        Mistake {
            name: phrase!("Counting discovered checks", "把閃將也算進去", "把闪将也算进去"),
            why: phrase!(
                "Any move of the elephant opens the chariot's line, but the course asks whether the piece that moved attacks the general.",
                "相一走開，俥就能將軍；但課程問的是走動的那個棋子有沒有將軍。",
                "相一走开，车就能将军；但课程问的是走动的那个棋子有没有将军。",
            ),
            input: "0 0 0 1 0 0 0 0 0\n0 0 0 0 5 0 0 0 0\n0 0 0 0 3 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 11 0 0 0 0\n",
        },
        Mistake {
            name: phrase!("Trusting the board", "沒有檢查盤面", "没有检查局面"),
            why: phrase!(
                "Each soldier stands on a point that a soldier can reach, but the two cannot both be there. The answer is `-1`.",
                "每個兵所在的點都走得到，但兩個不可能同時在那裡。答案是 `-1`。",
                "每个兵所在的点都能走到，但两个不可能同时在那里。答案是 `-1`。",
            ),
            input: "0 0 0 1 0 0 0 0 0\n5 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 7 0 0 0 0 0 0\n0 0 7 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 11 0 0 0 0\n",
        },
    ],
    listing: Listing::PseudoCode(phrase!(
        "if invalid(board): return -1  // codes, counts, places\ncount = 0\nfor piece, from in red_pieces  // by code, then point\n    for to in candidates(piece, from)\n        if blocked(from, to): continue  // leg, eye, screen\n        copy = move(board, from, to)\n        if unsafe(copy, RED): continue  // pin, facing\n        if attacks(copy, to, BLACK_GENERAL)\n            count = count + 1\n            print(count, piece, from, to)\nreturn count",
        "if invalid(board): return -1  // 代碼、數量、位置\ncount = 0\nfor piece, from in red_pieces  // 先依代碼，再依位置\n    for to in candidates(piece, from)\n        if blocked(from, to): continue  // 馬腳、象眼、炮架\n        copy = move(board, from, to)\n        if unsafe(copy, RED): continue  // 牽制、照面\n        if attacks(copy, to, BLACK_GENERAL)\n            count = count + 1\n            print(count, piece, from, to)\nreturn count",
        "if invalid(board): return -1  // 代码、数量、位置\ncount = 0\nfor piece, from in red_pieces  // 先按代码，再按位置\n    for to in candidates(piece, from)\n        if blocked(from, to): continue  // 马腿、象眼、炮架\n        copy = move(board, from, to)\n        if unsafe(copy, RED): continue  // 牵制、照面\n        if attacks(copy, to, BLACK_GENERAL)\n            count = count + 1\n            print(count, piece, from, to)\nreturn count",
    )),
};

phrases! {
    RED_MOVES_ANYWAY: "The FEN says that it is Black's turn, but in this exercise Red always moves.", "FEN 寫的是輪到黑方，但這一題一律由紅方走。", "FEN 写的是轮到黑方，但这道题一律由红方走。";
    STARTS_IN_CHECK: "A general is in check before any move. The course promises that this never happens, so your program need not handle it.",
        "還沒走棋，就已經有一方被將軍。課程保證不會出現這種盤面，你的程式不必處理。", "还没走棋，就已经有一方被将军。课程保证不会出现这种局面，你的程序不必处理。";
    COURSE_RULE: "`Move General` is the course's rule: a general that steps out to face the other counts as giving check. In real play that move is illegal.", "`Move General` 是課程的規則：帥走出來與將照面算作將軍。實際對局不能這樣走。", "`Move General` 是课程的规则：帅走出来与将照面算作将军。实际对局不能这样走。";
    invalid(first, count): "The answer is `-1`, because the board has {count} {count|fault.|faults. The first:} {first}", "盤面有 {count} 處不合法，所以答案是 `-1`。{count||第一處：}{first}", "局面有 {count} 处不合法，所以答案是 `-1`。{count||第一处：}{first}";

    VALID: "Every piece stands where it may and Black is not in check, so the search begins.", "每個棋子的位置都合法，黑方也沒有被將軍，可以開始搜尋。", "每个棋子的位置都合法，黑方也没有被将军，可以开始搜索。";
    picks(piece, from, count): "Next is the {piece} on {from}, with {count} {count|point|points} to try.", "接著是 {from} 的{piece}，有 {count} 個點要試。", "接着是 {from} 的{piece}，有 {count} 个点要试。";
    quiet(piece, to): "The {piece} can go to {to}, but does not attack Black's general from there.", "{piece}可以走到 {to}，但從那裡攻擊不到黑將。", "{piece}可以走到 {to}，但从那里攻击不到黑将。";
    falls(piece, to, why): "On {to} the {piece} aims at the general, but it is no check: {why}.", "{piece}在 {to} 對準了黑將，卻不是將軍：{why}。", "{piece}在 {to} 对准了黑将，却不是将军：{why}。";
    discovers(piece, to, by): "Moving the {piece} to {to} uncovers a check from {by}, which the course does not list.", "{piece}走到 {to} 後，由 {by} 的棋子閃將，課程不計這一種。", "{piece}走到 {to} 后，由 {by} 的棋子闪将，课程不计这一种。";
    screens(piece, to, by): "On {to} the {piece} becomes a screen for the cannon on {by}, a check that the course does not list.", "{piece}在 {to} 成為 {by} 紅炮的炮架而將軍，課程不計這一種。", "{piece}在 {to} 成为 {by} 红炮的炮架而将军，课程不计这一种。";
    checks(piece, to, number): "From {to} the {piece} attacks the general, so this is line {number} of the output.", "{piece}在 {to} 將軍，這是輸出的第 {number} 行。", "{piece}在 {to} 将军，这是输出的第 {number} 行。";
    faces(to, number): "On {to} the generals face each other, which the course counts as a check, so this is line {number}.", "帥在 {to} 與將照面，課程把這算作將軍，所以這是第 {number} 行。", "帅在 {to} 与将照面，课程把这算作将军，所以这是第 {number} 行。";
    counts(count): "Every red piece has been tried, and {count} {count|move gives|moves give} check.", "紅方每個棋子都試過了，共有 {count} 種走法能將軍。", "红方每个棋子都试过了，共有 {count} 种走法能将军。";

    ask_point(piece, from): "On which point `(i,j)` can the {piece} from {from} give check? If there are several, give the one with the lowest `i`, then `j`.", "{from} 的{piece}走到哪一點 `(i,j)` 能將軍？若不只一個，請答 `i` 最小、其次 `j` 最小的。", "{from} 的{piece}走到哪一点 `(i,j)` 能将军？若不止一个，请答 `i` 最小、其次 `j` 最小的。";
    ask_verdict(piece, from, to): "The {piece} tries {from} to {to}. What happens?", "{piece}試著從 {from} 走到 {to}，結果是？", "{piece}试着从 {from} 走到 {to}，结果是？";
    LISTED: "It is listed as a check", "列為將軍", "列为将军";
    NOT_LISTED: "It is legal, but not listed", "合法，但不列出", "合法，但不列出";
    NOT_ALLOWED: "It is not allowed", "不能這樣走", "不能这样走";
    ASK_COUNT: "What does the function return?", "函式會回傳多少？", "函数会返回多少？";

    OUTPUT_LINES: "Checks, numbered as in the output", "將軍的走法（編號與輸出相同）", "将军的走法（编号与输出相同）";
    NO_CHECKS: "No move gives check with the piece that moves.", "沒有任何走法能讓走動的棋子直接將軍。", "没有任何走法能让走动的棋子直接将军。";
    NONE_YET: "None so far.", "目前還沒有。", "目前还没有。";
    LEFT_OUT: "Checks that the course leaves out", "課程不計的將軍", "课程不计的将军";
    MATE: "mate", "將死", "将死";
    DISCOVERED: "discovered", "閃將", "闪将";
    NEW_SCREEN: "new screen", "墊炮架", "垫炮架";
    ONLY_IN_COURSE: "course's rule", "課程規則", "课程规则";
}
