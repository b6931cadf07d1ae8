crate::i18n::phrases! {
    ANY_BOARD: "a board: ten lines of nine codes, a FEN or a C initialiser", "一個棋盤（十行、每行九個代碼，或 FEN，或 C 的初始化式）", "一个棋盘（十行、每行九个代码，或 FEN，或 C 的初始化列表）";
    THE_BOARD: "the board", "棋盤", "棋盘";

    A_FEN: "a FEN, such as `4k4/9/9/9/9/9/9/9/9/3K5 w`", "一行 FEN，例如 `4k4/9/9/9/9/9/9/9/9/3K5 w`", "一行 FEN，例如 `4k4/9/9/9/9/9/9/9/9/3K5 w`";
    NO_FEN: "This line holds only punctuation. Expected a FEN.", "這一行只有標點。這裡應是一行 FEN。", "这一行只有标点。这里应是一行 FEN。";
    THE_TURN: "whose turn it is: `w` or `r` for Red, `b` for Black", "輪到哪一方（紅方是 `w` 或 `r`，黑方是 `b`）", "轮到哪一方（红方是 `w` 或 `r`，黑方是 `b`）";
    rank_count(count): "This FEN has {count} ranks. Expected 10, joined by `/`.", "這個 FEN 有 {count} 段。應有 10 段，以 `/` 相連。", "这个 FEN 有 {count} 段。应有 10 段，用 `/` 连接。";
    rank_width(rank, width): "Rank {rank} of the FEN adds up to {width} {width|point|points}. Expected 9.", "FEN 第 {rank} 段合計 {width} 個點，應是 9 個。", "FEN 第 {rank} 段合计 {width} 个点，应是 9 个。";
    two_digits(rank): "Rank {rank} of the FEN has two digits running. Expected one digit for each stretch of empty points.", "FEN 第 {rank} 段有兩個數字相連。連續的空位應只用一個數字。", "FEN 第 {rank} 段有两个数字相连。连续的空位应只用一个数字。";
    unknown_letter(letter, rank): "{letter} in rank {rank} of the FEN is no piece. Expected a digit from 1 to 9, or one of K A B E N H R C P in either case.", "FEN 第 {rank} 段的{letter}不是棋子。應是 1 至 9，或大小寫的 K A B E N H R C P。", "FEN 第 {rank} 段的{letter}不是棋子。应是 1 到 9，或大小写的 K A B E N H R C P。";

    cell(i, j): "the code on ({i},{j})", "({i},{j}) 的代碼", "({i},{j}) 的代码";
    code_or_macro(cell): "{cell}: a number, `EMPTY` or a macro such as `RED_HORSE`", "{cell}（數字、`EMPTY` 或 `RED_HORSE` 之類的巨集）", "{cell}（数字、`EMPTY` 或 `RED_HORSE` 之类的宏）";
    row_length(row, length): "Row {row} has {length} {length|code|codes}. Expected 9.", "第 {row} 列有 {length} 個代碼，應是 9 個。", "棋盘第 {row} 行有 {length} 个代码，应是 9 个。";
    rows_from(row): "row {row} of rows 0 to 9, with nine codes", "第 {row} 列的九個代碼（共第 0 至 9 列）", "棋盘第 {row} 行的九个代码（共第 0 到 9 行）";
    past_the_board(word): "{word} is one too many. Expected ten rows of nine codes.", "多出了{word}。棋盤應是十列，每列九個代碼。", "多出了{word}。棋盘应是十行，每行九个代码。";
}
