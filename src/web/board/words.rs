crate::i18n::phrases! {
    BOARD: "Xiangqi board", "象棋棋盤", "象棋棋盘";
    board_with(pieces): "Xiangqi board: {pieces}", "象棋棋盤：{pieces}", "象棋棋盘：{pieces}";
    standing(point, thing): "{point} {thing}", "{point} {thing}", "{point} {thing}";
    OPEN: "possible", "可以走到這裡", "可以走到这里";
    IN_CHECK: "in check", "被將軍", "被将军";
    fault(number): "fault {number}", "問題 {number}", "问题 {number}";
}
