crate::i18n::phrases! {
    ANY_BOARD: "a board: ten lines of nine codes, a FEN or a C initialiser", "一個棋盤（十行、每行九個代碼，或 FEN，或 C 的初始化式）", "一个棋盘（十行、每行九个代码，或 FEN，或 C 的初始化列表）";
    THE_BOARD: "the board", "棋盤", "棋盘";

    A_FEN: "a FEN, such as `4k4/9/9/9/9/9/9/9/9/3K5 w`", "一行 FEN，例如 `4k4/9/9/9/9/9/9/9/9/3K5 w`", "一行 FEN，例如 `4k4/9/9/9/9/9/9/9/9/3K5 w`";
    NO_FEN: "This line holds only punctuation. Expected a FEN.", "這一行只有標點。這裡應是一行 FEN。", "这一行只有标点。这里应是一行 FEN。";
    THE_TURN: "whose turn it is: `w` or `r` for Red, `b` for Black", "輪到哪一方（紅方是 `w` 或 `r`，黑方是 `b`）", "轮到哪一方（红方是 `w` 或 `r`，黑方是 `b`）";
    rank_count(count): "This FEN has {count} ranks. Expected 10, joined by `/`.", "這個 FEN 有 {count} 段。應有 10 段，以 `/` 相連。", "这个 FEN 有 {count} 段。应有 10 段，用 `/` 连接。";
    rank_width(rank, width): "Rank {rank} of the FEN adds up to {width} {width|point|points}. Expected 9.", "FEN 第 {rank} 段合計 {width} 個點，應是 9 個。", "FEN 第 {rank} 段合计 {width} 个点，应是 9 个。";
    two_digits(rank): "Rank {rank} of the FEN has two digits running. Expected one digit for each stretch of empty points.", "FEN 第 {rank} 段有兩個數字相連。連續的空位應只用一個數字。", "FEN 第 {rank} 段有两个数字相连。连续的空位应只用一个数字。";
    unknown_letter(letter, rank): "{letter} in rank {rank} of the FEN is no piece. Expected a digit from 1 to 9, or one of K A B E N H R C P in either case.", "FEN 第 {rank} 段的{letter}不是棋子。應是 1 到 9，或大小寫的 K A B E N H R C P。", "FEN 第 {rank} 段的{letter}不是棋子。应是 1 到 9，或大小写的 K A B E N H R C P。";

    not_read(word): "{word} and what follows it on this line are not read.", "這一行從{word}起的內容不會讀入。", "这一行从{word}起的内容不会读入。";
    SECOND_FEN: "This is a second FEN tag. Expected one game.", "這是第二個 FEN 標籤。一次只能讀一局。", "这是第二个 FEN 标签。一次只能读一局。";
    ONE_TAG: "Something follows this tag. Expected each tag on a line of its own.", "這個標籤後面還有內容。每個標籤應獨佔一行。", "这个标签后面还有内容。每个标签应独占一行。";
    ONLY_TAGS: "This PGN has neither a FEN tag nor moves.", "這份 PGN 沒有 FEN 標籤，也沒有走法。", "这份 PGN 没有 FEN 标签，也没有走法。";
    END_OF_ASIDE: "the bracket that ends the comment or variation", "註解或變著結尾的括號", "注释或变着结尾的括号";
    played(count): "The position is taken after {count} {count|move|moves} from the input.", "採用的是走完輸入中 {count} 步之後的盤面。", "采用的是走完输入中 {count} 步之后的局面。";
    invalid_start(fault): "No move can be played from this position. {fault}", "這個盤面不能走棋。{fault}", "这个局面不能走棋。{fault}";
    bad_move(number, word, why): "Move {number}, {word}, cannot be played: {why}.", "第 {number} 步{word}不能走：{why}。", "第 {number} 步{word}不能走：{why}。";
    NOT_A_MOVE: "it is not written like `h2e2`, `C2=5` or `炮二平五`", "寫法應像 `h2e2`、`C2=5` 或 `炮二平五`", "写法应像 `h2e2`、`C2=5` 或 `炮二平五`";
    most_moves(most): "at most {most} moves are read", "最多只讀 {most} 步", "最多只读 {most} 步";
    ambiguous(moves): "it could be any of {moves}", "它可以指 {moves} 之中的任何一步", "它可以指 {moves} 之中的任何一步";
    no_such_move(side): "{side} is to move, and has no such legal move. In Chinese notation Red counts 一 to 九, and Black 1 to 9", "現在輪到{side}，但沒有這樣的合法走法。中文記譜的紅方用一到九，黑方用 1 到 9", "现在轮到{side}，但没有这样的合法走法。中文记谱的红方用一到九，黑方用 1 到 9";
    no_piece(point): "no piece stands on `{point}`", "`{point}` 沒有棋子", "`{point}` 没有棋子";
    rows_from_zero(point, play): "no piece stands on `{point}`. Rows count from 0 here, so you may mean `{play}`", "`{point}` 沒有棋子。這裡的列號從 0 開始，你指的可能是 `{play}`", "`{point}` 没有棋子。这里的行号从 0 开始，你指的可能是 `{play}`";

    cell(i, j): "the code on ({i},{j})", "({i},{j}) 的代碼", "({i},{j}) 的代码";
    code_or_macro(cell): "{cell}: a number, `EMPTY` or a macro such as `RED_HORSE`", "{cell}（數字、`EMPTY` 或 `RED_HORSE` 之類的巨集）", "{cell}（数字、`EMPTY` 或 `RED_HORSE` 之类的宏）";
    row_length(row, length): "Row {row} has {length} {length|code|codes}. Expected 9.", "第 {row} 列有 {length} 個代碼，應是 9 個。", "棋盘第 {row} 行有 {length} 个代码，应是 9 个。";
    rows_from(row): "row {row} of rows 0 to 9, with nine codes", "第 {row} 列的九個代碼（共第 0 到 9 列）", "棋盘第 {row} 行的九个代码（共第 0 到 9 行）";
    past_the_board(word): "{word} is one too many. Expected ten rows of nine codes.", "多出了{word}。棋盤應是十列，每列九個代碼。", "多出了{word}。棋盘应是十行，每行九个代码。";
}
