use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Set up a position, and the solver finds the shortest forced mate with every first move that gives it. Quiet moves count, and a side with no legal move loses. Repetition plays no part.",
        "擺好盤面，程式會找出最短的必勝殺法，以及所有可行的第一步。不將軍的走法也算，無子可動即輸；不考慮長將與重複盤面。",
        "摆好局面，程序会找出最短的必胜杀法，以及所有可行的第一步。不将军的走法也算，无子可动即输；不考虑长将与重复局面。",
    ),
    input_format: phrase!(
        "A FEN on one line, then N from 1 to 9: the most moves that the side to move may take. Each further move can make the search ten times as long.\nMoves after the FEN are played first. An engine's `position` command or a PGN is read too.",
        "第一行是 FEN，第二行是 1 到 9 的 N：先走的一方最多可以走幾步。每多一步，搜尋時間可能變成十倍。\nFEN 之後若有走法，會先走完。也可以貼上引擎的 `position` 指令或 PGN。",
        "第一行是 FEN，第二行是 1 到 9 的 N：先走的一方最多可以走几步。每多一步，搜索时间可能变成十倍。\nFEN 之后若有走法，会先走完。也可以粘贴引擎的 `position` 命令或 PGN。",
    ),
    output_format: phrase!(
        "`Mate in k`, then every first move that mates in k, in ICCS: `h2e2` is (2,7) to (2,4). Otherwise `No mate within N`.",
        "先印 `Mate in k`，再以 ICCS 列出所有 k 步殺的第一步（`h2e2` 即 (2,7) 到 (2,4)）。否則印 `No mate within N`。",
        "先输出 `Mate in k`，再用 ICCS 列出所有 k 步杀的第一步（`h2e2` 即 (2,7) 到 (2,4)）。否则输出 `No mate within N`。",
    ),
    samples: &[
        Sample {
            name: phrase!("A chariot for a mate", "棄車成殺", "弃车成杀"),
            input: "4k1b2/4a4/4ba3/9/2R1N4/8C/9/8r/3p5/4K4 w\n5\n",
        },
        Sample {
            name: phrase!("Three ways to mate", "三種殺法", "三种杀法"),
            input: "4k4/R8/1R7/9/9/9/9/9/9/3K5 w\n3\n",
        },
        Sample {
            name: phrase!("The handout's board", "講義的盤面", "讲义的局面"),
            input: "3a1a3/7R1/4k1P1n/9/9/4p1pN1/9/9/2r1p2r1/3K5 w\n5\n",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Trying only checks", "只試將軍的走法", "只试将军的走法"),
            why: phrase!(
                "The shortest mate may begin with a quiet move. Here the cannon first pins the defenders.",
                "最短的殺法可能從不將軍的一步開始。這裡炮先牽制住士象。",
                "最短的杀法可能从不将军的一步开始。这里炮先牵制住士象。",
            ),
            input: "2b1k4/4a2N1/4b4/9/9/9/9/5C3/9/3K5 w\n3\n",
        },
        Mistake {
            name: phrase!("Calling stalemate a draw", "把困斃當成和棋", "把困毙当成和棋"),
            why: phrase!(
                "Unlike in chess, a side that cannot move has lost, in check or not.",
                "與西洋棋不同，無子可動就是輸，不論有沒有被將軍。",
                "与国际象棋不同，无子可动就是输，不论有没有被将军。",
            ),
            input: "3k5/9/2PP5/9/9/9/9/9/9/4K4 w\n1\n",
        },
    ],
    listing: Listing::None,
};

phrases! {
    LIMIT: "the most moves, N", "步數上限 N", "步数上限 N";
    searching(depth, number, moves, thousands): "Looking for mate in {depth}: first move {number} of {moves}, {thousands},000 positions so far.", "正在找 {depth} 步殺：第一步已試到 {number}/{moves}，共 {thousands},000 個盤面。", "正在找 {depth} 步杀：第一步已试到 {number}/{moves}，共 {thousands},000 个局面。";
    mates_in(side, length, keys): "{side} mates in {length}, with {keys} possible first {keys|move|moves}.", "{side} {length} 步殺，可行的第一步有 {keys} 種。", "{side} {length} 步杀，可行的第一步有 {keys} 种。";
    no_mate(side, limit): "{side} cannot force mate within {limit} {limit|move|moves}.", "{side}無法在 {limit} 步內成殺。", "{side}无法在 {limit} 步内成杀。";

    goes(piece, from, to): "The {piece} goes from {from} to {to}.", "{piece}從 {from} 走到 {to}。", "{piece}从 {from} 走到 {to}。";
    checks(piece, from, to, side, replies): "The {piece} goes from {from} to {to} with check, which leaves {side} {replies} legal {replies|move|moves}.", "{piece}從 {from} 走到 {to} 將軍，{side}只有 {replies} 種應法。", "{piece}从 {from} 走到 {to} 将军，{side}只有 {replies} 种应法。";
    waits(piece, from, to, side, replies): "The {piece} goes from {from} to {to}: no check, but {side}'s {replies} legal {replies|move does|moves do} not stop the mate.", "{piece}從 {from} 走到 {to}：沒有將軍，但{side}的 {replies} 種應法都解不了殺。", "{piece}从 {from} 走到 {to}：没有将军，但{side}的 {replies} 种应法都解不了杀。";
    forced(piece, from, to): "The {piece} goes from {from} to {to}, the only legal move.", "{piece}從 {from} 走到 {to}，這是唯一合法的走法。", "{piece}从 {from} 走到 {to}，这是唯一合法的走法。";
    holds_out(piece, from, to, left): "The {piece} goes from {from} to {to}; no defence lasts longer, and mate follows in {left}.", "{piece}從 {from} 走到 {to}；這是最頑強的應法，但再 {left} 步仍會被殺。", "{piece}从 {from} 走到 {to}；这是最顽强的应法，但再 {left} 步仍会被杀。";
    ask_point(piece, from): "The {piece} on {from} moves next. To which point `(i,j)`?", "下一步走 {from} 的{piece}。走到哪一點 `(i,j)`？", "下一步走 {from} 的{piece}。走到哪一点 `(i,j)`？";

    MOST_MOVES: "Most moves", "步數上限", "步数上限";
    MAIN_LINE: "Main line", "主要變化", "主要变化";
    SEE_LINE: "see the line", "看後續", "看后续";
    PROBLEMS: "Problems to solve", "排局練習", "排局练习";
    RED_MATES: "Red moves first in each. Pick one, and play it out against the longest defence.", "每一局都是紅先。選一局，和最頑強的防守實際走一遍。", "每一局都是红先。选一局，和最顽强的防守实际走一遍。";
    problem(number, length): "{number}. Mate in {length}", "第 {number} 局：{length} 步殺", "第 {number} 局：{length} 步杀";
    your_move(side, left): "You are {side}. Mate in {left}.", "你執{side}，請在 {left} 步內成殺。", "你执{side}，请在 {left} 步内成杀。";
    defending(side): "{side} is thinking…", "{side}思考中…", "{side}思考中…";
    escaped(side): "{side} has escaped: there is no mate in the moves left. Take your move back and try another.", "{side}脫身了，剩下的步數殺不了。請悔棋再試別的走法。", "{side}脱身了，剩下的步数杀不了。请悔棋再试别的走法。";
    SOLVED: "Solved!", "破解成功！", "破解成功！";
    NOT_READY: "The problem can be played once the solver has found a mate.", "等程式找到殺法後，就可以開始破解。", "等程序找到杀法后，就可以开始破解。";
    NOTHING_TO_SOLVE: "Under “Set up”, change the board or the most moves.", "請到「擺棋」更改盤面或步數上限。", "请到“摆棋”更改局面或步数上限。";
    hint_piece(piece, from): "Look at the {piece} on {from}.", "看看 {from} 的{piece}。", "看看 {from} 的{piece}。";
    hint_move(piece, from, to): "Move the {piece} from {from} to {to}.", "把{piece}從 {from} 走到 {to}。", "把{piece}从 {from} 走到 {to}。";
    HINT: "Hint", "提示", "提示";
    SHOW_MOVE: "Show the move", "顯示走法", "显示走法";
    TAKE_BACK: "Take back", "悔棋", "悔棋";
    START_OVER: "Start over", "從頭再來", "从头再来";
    NEXT_PROBLEM: "Next problem", "下一局", "下一局";
    BLURRED: "The output is blurred while you solve.", "破解時，輸出會暫時模糊。", "破解时，输出会暂时模糊。";
}
