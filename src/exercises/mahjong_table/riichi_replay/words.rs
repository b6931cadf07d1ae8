use crate::exercises::{Guide, Listing, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Paste or open the log of a four-player game. Every move is checked against the rules, every hand is settled from the play, and you can step through it on the table.",
        "貼上或開啟四人麻將的牌譜。每一步都會依規則檢查，每一局都依對局過程重新結算，還能在牌桌上逐步重播。",
        "粘贴或打开四人麻将的牌谱。每一步都会按规则校验，每一局都根据对局过程重新结算，还能在牌桌上逐步回放。",
    ),
    input_format: phrase!(
        "An MJAI log: one JSON object a line or one array of them, from `start_game` on, with all four hands shown. It may begin at any hand and stop after any line. `kyoku_first` is 4 for an East-only game.",
        "MJAI 牌譜：每行一個 JSON 物件（或全部放在一個陣列裡），從 `start_game` 開始，四家手牌都要寫明。可以從任何一局開始，在任何一行結束。東風戰的 `kyoku_first` 是 4。",
        "MJAI 牌谱：每行一个 JSON 对象（或全部放在一个数组里），从 `start_game` 开始，四家手牌都要写明。可以从任意一局开始，在任意一行结束。东风战的 `kyoku_first` 是 4。",
    ),
    output_format: phrase!(
        "A line for each hand: its round, its honba and the net change of seats 0 to 3. Then `final` or `unfinished`, and the four scores.",
        "每局一行：局數、本場，以及座位 0 到 3 的點數增減。最後是 `final` 或 `unfinished` 與四家點數。",
        "每局一行：局数、本场，以及座位 0 到 3 的点数增减。最后是 `final` 或 `unfinished` 和四家点数。",
    ),
    samples: &[
        Sample {
            name: phrase!("A deciding hand", "決勝局", "决胜局"),
            input: include_str!("last-hand.jsonl"),
        },
        Sample {
            name: phrase!("A whole game", "一整場", "一整场"), input: include_str!("whole-game.jsonl")
        },
    ],
    mistakes: &[],
    listing: Listing::None,
};

phrases! {
    seat(number): "Seat {number}", "座位 {number}", "座位 {number}";
    in_event(number, reason): "Event {number}: {reason}", "第 {number} 個事件：{reason}", "第 {number} 个事件：{reason}";
    BROKEN_JSON: "The JSON is broken or cut short here. Expected an object such as `{\"type\":\"end_kyoku\"}`.", "JSON 在這裡有誤或被截斷。這裡應是一個物件，例如 `{\"type\":\"end_kyoku\"}`。", "JSON 在这里有误或被截断。这里应是一个对象，例如 `{\"type\":\"end_kyoku\"}`。";
    AFTER_THE_ARRAY: "Nothing can follow the array's `]`.", "陣列的 `]` 之後不能再有內容。", "数组的 `]` 之后不能再有内容。";
    UNFINISHED: "The log stops before the game is over, so the scores are those after its last whole hand.", "牌譜在終局之前就結束了，所以列出的是最後打完的那一局之後的點數。", "牌谱在终局之前就结束了，所以列出的是最后打完的那一局之后的点数。";
    HIDDEN_TILES: "The last hand was still being played, so the log hides the other players' tiles. Replay it once it is over to see them.", "最後一局還沒打完，所以牌譜隱藏了其他玩家的手牌。打完這一局再重播就看得到。", "最后一局还没打完，所以牌谱隐藏了其他玩家的手牌。打完这一局再回放就能看到。";
    hands_left_out(count): "Only the first {count} hands are drawn. The output has them all.", "畫面只顯示前 {count} 局；輸出包含全部。", "画面只显示前 {count} 局；输出包含全部。";
}
