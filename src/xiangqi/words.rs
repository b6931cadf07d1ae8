use crate::i18n::{Phrase, phrase, phrases};

/// By [`super::Kind`].
pub const HOW_IT_MOVES: [Phrase; 7] = [
    phrase!("a general moves one step straight", "將帥每次只能直走或橫走一步", "将帅每次只能直走或横走一步"),
    phrase!("an advisor moves one step diagonally", "士每次只能斜走一步", "士每次只能斜走一步"),
    phrase!(
        "an elephant moves exactly two steps diagonally",
        "象走「田」字，斜走兩步",
        "象走“田”字，斜走两步"
    ),
    phrase!(
        "a horse moves one step straight, then one diagonally onward",
        "馬走「日」字，先直走一步再斜走一步",
        "马走“日”字，先直走一步再斜走一步"
    ),
    phrase!("a chariot moves in a straight line", "車只能走直線", "车只能走直线"),
    phrase!("a cannon moves in a straight line", "炮只能走直線", "炮只能走直线"),
    phrase!(
        "a soldier moves one step forward, or sideways once over the river",
        "兵卒每次向前一步，過河後才能橫走",
        "兵卒每次向前一步，过河后才能横走"
    ),
];

phrases! {
    RED: "Red", "紅方", "红方";
    BLACK: "Black", "黑方", "黑方";
    RED_PIECE: "red", "紅", "红";
    BLACK_PIECE: "black", "黑", "黑";

    unknown_code(point, code): "{point} holds {code}, which is no piece's code: those are 1 to 7 and 11 to 17.", "{point} 的 {code} 不是棋子代碼；代碼是 1 到 7 與 11 到 17。", "{point} 的 {code} 不是棋子代码；代码是 1 到 7 和 11 到 17。";
    no_general(side): "{side} has no general.", "{side}沒有將帥。", "{side}没有将帅。";
    too_many(count, piece, points, most): "There are {count} {piece}s, on {points}; a side has only {most}.", "{piece}有 {count} 個，在 {points}；每方最多 {most} 個。", "{piece}有 {count} 个，在 {points}；每方最多 {most} 个。";
    misplaced(piece, point, rule): "The {piece} cannot stand on {point}: {rule}.", "{piece}不能在 {point}：{rule}。", "{piece}不能在 {point}：{rule}。";
    GENERAL_STANDS: "a general stays in its own palace", "將帥不能離開己方九宮", "将帅不能离开己方九宫";
    ADVISOR_STANDS: "an advisor stays on the diagonals of its own palace", "士只能在己方九宮的斜線上", "士只能在己方九宫的斜线上";
    ELEPHANT_STANDS: "an elephant reaches only seven points, all on its own side of the river", "象只走得到己方的七個象位", "象只能走到己方的七个象位";
    SOLDIER_STANDS: "a soldier never moves back, and keeps its column until it is over the river", "兵卒不能後退，過河前也不能橫走", "兵卒不能后退，过河前也不能横走";
    doubled(piece, first, second): "The {piece}s on {first} and {second} share a column before the river, where neither can have moved sideways.", "{first} 與 {second} 的{piece}未過河就在同一直線上，但過河前不能橫走。", "{first} 和 {second} 的{piece}未过河就在同一竖线上，但过河前不能横走。";
    generals_face(red, black): "The generals on {red} and {black} face each other with nothing in between.", "{red} 與 {black} 的將帥照面，中間沒有棋子。", "{red} 和 {black} 的将帅照面，中间没有棋子。";
    check_out_of_turn(mover, piece, point, other): "{other} is already in check from the {piece} on {point}, though it is {mover}'s turn.", "輪到{mover}走，{other}卻已經被 {point} 的{piece}將軍。", "轮到{mover}走，{other}却已经被 {point} 的{piece}将军。";

    NOT_ITS_TURN: "it is the other side's turn", "現在輪到另一方走", "现在轮到另一方走";
    LEAVES_PALACE: "it may not leave the palace", "它不能離開九宮", "它不能离开九宫";
    CROSSES_RIVER: "an elephant may not cross the river", "象不能過河", "象不能过河";
    leg(point): "the piece on {point} blocks the horse's leg", "{point} 的棋子拐住馬腳", "{point} 的棋子蹩住马腿";
    eye(point): "the piece on {point} blocks the elephant's eye", "{point} 的棋子塞住象眼", "{point} 的棋子塞住象眼";
    blocked(point): "the piece on {point} is in the way", "{point} 的棋子擋住去路", "{point} 的棋子挡住去路";
    own_piece(point): "a piece of its own side stands on {point}", "{point} 有己方的棋子", "{point} 有己方的棋子";
    no_screen(point): "a cannon captures only over a screen, and there is none before {point}", "炮要隔著炮架才能吃子，{point} 之前沒有炮架", "炮要隔着炮架才能吃子，{point} 之前没有炮架";
    two_screens(first, second): "a cannon captures over exactly one screen, but both {first} and {second} are in between", "炮只能隔一個炮架吃子，中間卻有 {first} 與 {second}", "炮只能隔一个炮架吃子，中间却有 {first} 和 {second}";
    pinned(piece, point): "it is pinned, since the {piece} on {point} would then attack its general", "它被牽制了，一走開 {point} 的{piece}就能將軍", "它被牵制了，一走开 {point} 的{piece}就能将军";
    still_in_check(piece, point): "its general would still be in check from the {piece} on {point}", "己方仍被 {point} 的{piece}將軍", "己方仍被 {point} 的{piece}将军";
    steps_into_check(piece, point): "the {piece} on {point} would attack it there", "走到那裡會被 {point} 的{piece}攻擊", "走到那里会被 {point} 的{piece}攻击";
    becomes_screen(piece, point): "it would become a screen for the {piece} on {point}, against its own general", "它會成為 {point} {piece}的炮架，讓己方被將軍", "它会成为 {point} {piece}的炮架，让己方被将军";
    WOULD_FACE: "the two generals would face each other", "將帥會照面", "将帅会照面";

    TOO_LONG: "This text is far too long to be one board.", "這段文字太長，不可能是一個棋盤。", "这段文本太长，不可能是一个棋盘。";
    EMPTY: "empty", "空位", "空位";
    code(code): "unknown code {code}", "不明代碼 {code}", "未知代码 {code}";
    holds_new(piece): "Choose a point for the {piece}. Dots show where it may stand.", "請選擇{piece}的位置；圓點是它可以在的地方。", "请选择{piece}的位置；圆点是它可以在的地方。";
    holds(thing, point): "Picked up the {thing} on {point}. Choose its new point, or remove it.", "已拿起 {point} 的{thing}。請選擇新位置，或把它移除。", "已拿起 {point} 的{thing}。请选择新位置，或把它移除。";
    HOLDS_ERASER: "Choose the pieces to remove.", "請點選要移除的棋子。", "请点选要移除的棋子。";
    put(thing, point): "The {thing} is on {point}.", "{thing}已放在 {point}。", "{thing}已放在 {point}。";
    removed(thing, point): "Removed the {thing} from {point}.", "已移除 {point} 的{thing}。", "已移除 {point} 的{thing}。";

    refused(piece, to, why): "The {piece} cannot go to {to}: {why}.", "{piece}不能走到 {to}：{why}。", "{piece}不能走到 {to}：{why}。";
    not_your_piece(side): "Choose one of {side}'s pieces.", "請選擇{side}的棋子。", "请选择{side}的棋子。";
    to_move(side): "{side} to move.", "輪到{side}。", "轮到{side}。";
    in_check(side): "Check! {side} to move.", "將軍！輪到{side}。", "将军！轮到{side}。";
    mated(winner): "Checkmate. {winner} wins.", "將死，{winner}勝。", "将死，{winner}胜。";
    stalemated(loser, winner): "{loser} has no legal move, so {winner} wins.", "{loser}無子可動，{winner}勝。", "{loser}无子可动，{winner}胜。";
    ends_in(pattern, idea): "{pattern}: {idea}", "{pattern}：{idea}", "{pattern}：{idea}";
}
