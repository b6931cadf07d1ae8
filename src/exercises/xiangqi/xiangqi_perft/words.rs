use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Count the legal move sequences of one length. If your own move generator gets another total, compare the counts for each first move, follow one that differs, and repeat until the wrong move is in sight.",
        "計算固定長度的合法走法序列有幾種。如果你的走法產生器算出不同的總數，就比較各種第一步之後的數目，沿著數目不同的那一步走下去，直到看見出錯的走法。",
        "统计固定长度的合法走法序列有多少种。如果你的走法生成器算出不同的总数，就比较各种第一步之后的数目，沿着数目不同的那一步走下去，直到看见出错的走法。",
    ),
    input_format: phrase!(
        "A FEN on one line, then a depth from 0 to 7. With a full board, each level takes about forty times as long as the last.\nMoves after the FEN are played first. An engine's `position` command or a PGN is read too.",
        "第一行是 FEN，第二行是 0 到 7 的深度。棋子齊全時，每深一層約需四十倍的時間。\nFEN 之後若有走法，會先走完。也可以貼上引擎的 `position` 指令或 PGN。",
        "第一行是 FEN，第二行是 0 到 7 的深度。棋子齐全时，每深一层约需四十倍的时间。\nFEN 之后若有走法，会先走完。也可以粘贴引擎的 `position` 命令或 PGN。",
    ),
    output_format: phrase!(
        "The number of sequences of exactly that many moves, by the two sides in turn. Depth 0 gives `1`.",
        "雙方輪流、恰好走這麼多步的序列數。深度 0 的答案是 `1`。",
        "双方轮流、恰好走这么多步的序列数。深度 0 的答案是 `1`。",
    ),
    samples: &[
        Sample {
            name: phrase!("The start", "開局", "开局"),
            input: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\n3\n",
        },
        Sample {
            name: phrase!("The handout's board", "講義的盤面", "讲义的局面"),
            input: "3a1a3/7R1/4k1P1n/9/9/4p1pN1/9/9/2r1p2r1/3K5 w\n3\n",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Letting the generals face", "讓將帥照面", "让将帅照面"),
            why: phrase!(
                "The only piece between the two generals may not leave their column.",
                "將帥之間唯一的棋子不能離開那條直線。",
                "将帅之间唯一的棋子不能离开那条竖线。",
            ),
            input: "4k4/9/9/9/9/4C4/9/9/9/4K4 w\n1\n",
        },
        Mistake {
            name: phrase!("Testing only the piece that leaves", "只檢查離開的棋子", "只检查离开的棋子"),
            why: phrase!(
                "A piece can also expose its general by arriving: on the middle column it would be the cannon's screen.",
                "棋子走進來也可能害己方被將軍：走到中線，它就成了對方的炮架。",
                "棋子走进来也可能害己方被将军：走到中线，它就成了对方的炮架。",
            ),
            input: "3k5/4c4/9/9/9/R8/9/9/9/2B1KA3 w\n1\n",
        },
        Mistake {
            name: phrase!("Wrapping round the edge", "從棋盤邊緣繞回來", "从棋盘边缘绕回来"),
            why: phrase!(
                "In an array of 90, a step off one edge lands on the other. Test the column, not only the index.",
                "用 90 格的一維陣列時，走出一邊會從另一邊回來。要檢查欄號，不能只檢查索引。",
                "用 90 格的一维数组时，走出一边会从另一边回来。要检查列号，不能只检查下标。",
            ),
            input: "4k4/9/9/8P/9/N8/9/8B/9/3K5 w\n1\n",
        },
    ],
    listing: Listing::None,
};

phrases! {
    THE_DEPTH: "the depth", "深度", "深度";
    counting(play, number, moves): "Counting after {play}, first move {number} of {moves}.", "正在計算 {play} 之後的走法（{number}/{moves}）。", "正在统计 {play} 之后的走法（{number}/{moves}）。";

    DEPTH: "Depth", "深度", "深度";
    BY_FIRST_MOVE: "Count for each first move", "各種第一步之後的數目", "各种第一步之后的数目";
    FOLLOW: "Choose a move to make it and count one level less. Your browser's Back returns here.", "點選一步，就會走這一步並少算一層。按瀏覽器的「上一頁」可以回來。", "点选一步，就会走这一步并少算一层。按浏览器的“后退”可以回来。";
    NO_MOVES: "There are no first moves to list.", "沒有第一步可以列出。", "没有第一步可以列出。";
    COPY_COUNTS: "Copy the counts", "複製這些數目", "复制这些数目";
    COMPARE: "Compare with your program", "與你的程式比較", "与你的程序比较";
    PASTE_COUNTS: "Paste its counts, one first move a line, such as `h2e2: 45`. Rows count from 0.", "貼上它算出的數目，每種第一步一行，例如 `h2e2: 45`。列號從 0 開始。", "粘贴它算出的数目，每种第一步一行，例如 `h2e2: 45`。行号从 0 开始。";
    KEPT: "The counts that you pasted belong to another position or depth, and are kept for it.", "你先前貼上的數目屬於另一個盤面或深度，回到那裡時還會在。", "你先前粘贴的数目属于另一个局面或深度，回到那里时还会在。";
    USE_HERE: "Use them here", "用在這裡", "用在这里";
    NOTHING_READ: "No line has a move and then a count.", "沒有任何一行是「走法、數目」。", "没有任何一行是“走法、数目”。";
    ALL_AGREE: "Every count agrees.", "每個數目都相同。", "每个数目都相同。";
    more(count): "And {count} more.", "另有 {count} 處不同。", "另有 {count} 处不同。";
    missing(play): "`{play}` is legal, but your list lacks it.", "`{play}` 是合法的走法，但你的清單沒有。", "`{play}` 是合法的走法，但你的列表没有。";
    repeated(play): "`{play}` is listed more than once.", "`{play}` 出現了不只一次。", "`{play}` 出现了不止一次。";
    illegal(play, why): "`{play}` is not legal: {why}.", "`{play}` 不合法：{why}。", "`{play}` 不合法：{why}。";
    NO_PIECE: "no piece stands there", "起點沒有棋子", "起点没有棋子";
    differs(play, theirs, right): "After `{play}` you count {theirs}, but there are {right}.", "`{play}` 之後你算出 {theirs}，應是 {right}。", "`{play}` 之后你算出 {theirs}，应是 {right}。";
    follow(play): "Follow {play}", "跟著 {play} 走", "跟着 {play} 走";
}
