use crate::i18n::{Phrase, phrase, phrases};
use crate::mahjong::Wind;

pub const SPEEDS: [Phrase; 4] = [
    phrase!("Slow", "慢", "慢"),
    phrase!("Normal", "正常", "正常"),
    phrase!("Fast", "快", "快"),
    phrase!("Instant", "即時", "即时"),
];

pub const PLACES: [Phrase; 4] = [
    phrase!("You came first.", "你得到第一名。", "你获得第一名。"),
    phrase!("You came second.", "你得到第二名。", "你获得第二名。"),
    phrase!("You came third.", "你得到第三名。", "你获得第三名。"),
    phrase!("You came fourth.", "你得到第四名。", "你获得第四名。"),
];

pub fn wind_mark(wind: Wind) -> Phrase {
    [phrase!("E", "東", "东"), phrase!("S", "南", "南"), phrase!("W", "西", "西"), phrase!("N", "北", "北")]
        [wind as usize]
}

phrases! {
    TABLE: "The table", "牌桌", "牌桌";
    side(name, wind): "{name}, {wind} seat", "{name}，{wind}家", "{name}，{wind}家";
    HAND: "Hand", "手牌", "手牌";
    YOUR_HAND: "Your hand", "你的手牌", "你的手牌";
    face_down(count): "{count} face-down {count|tile|tiles}", "{count} 張蓋著的牌", "{count} 张扣着的牌";
    MELDS: "Melds", "副露", "副露";
    DISCARDS: "Discards", "牌河", "牌河";
    CALLED: "called", "已被鳴走", "已被鸣走";
    DORA: "dora", "寶牌", "宝牌";
    DORA_NOW: "Dora", "寶牌", "宝牌";
    INDICATORS: "Dora indicators", "寶牌指示牌", "宝牌指示牌";
    URA: "Ura indicators", "裡寶牌指示牌", "里宝牌指示牌";
    honba(count): "{count} honba", "{count} 本場", "{count} 本场";
    sticks(count): "{count} riichi {count|stick|sticks}", "{count} 根立直棒", "{count} 根立直棒";
    tiles_left(count): "{count} left", "餘 {count} 張", "余 {count} 张";
    JUST_DRAWN: "just drawn", "剛摸到", "刚摸到";
    SUGGESTED: "suggested", "建議打出", "建议打出";
    DEALING: "Shuffling…", "洗牌中…", "洗牌中…";

    HINTS: "Show hints", "顯示提示", "显示提示";
    READY: "Ready: one tile from a complete hand.", "聽牌：再一張就能和牌。", "听牌：再来一张就能和牌。";
    away(count): "{count} {count|tile|tiles} from ready.", "{count} 向聽：離聽牌還差 {count} 張。", "{count} 向听：离听牌还差 {count} 张。";
    DISCARD: "Discard", "打出", "打出";
    USEFUL: "Useful tiles", "有效牌", "有效牌";
    WAITS: "Waits", "聽的牌", "听的牌";
    UNSEEN: "Unseen", "剩餘", "剩余";

    SPEED: "Speed", "速度", "速度";
    AUTO_PASS: "Auto-pass on chi, pon and kan", "自動跳過吃、碰、槓", "自动跳过吃、碰、杠";
    LATEST: "Latest moves", "最近的動作", "最近的动作";
    HOW_TO_PLAY: "How to play", "玩法", "玩法";
    RULES: "Draw and discard until your 14 tiles make four groups (runs or triplets) and a pair. A win also needs a yaku. The easiest is riichi: make no calls, and declare it when you are one tile away.\nClick a tile to discard it, or tap it twice. By keyboard: ← and → pick a tile, Enter discards it, and ↑ goes to the buttons. A tile with a gold corner is dora, worth one more han.\nThe rules are Tenhou's, with red fives and open all-simples. The game ends after East 4 if someone has 30,000, and otherwise goes on into the South round. Anyone below 0 ends it at once.",
        "輪流摸牌、打牌，直到 14 張牌組成四組面子（順子或刻子）和一對雀頭。和牌還需要役，最簡單的是立直：不要鳴牌，聽牌時宣告即可。\n用滑鼠按一下，或用手指點兩下，就能打出一張牌。鍵盤：← → 選牌，Enter 打出，↑ 移到按鈕。有金色角的是寶牌，每張多一番。\n採用天鳳規則，有赤五與食斷。東 4 局結束時若有人達到 30000 點即終局，否則進入南場。有人低於 0 點則立即終局。",
        "轮流摸牌、打牌，直到 14 张牌组成四组面子（顺子或刻子）和一对雀头。和牌还需要役，最简单的是立直：不要鸣牌，听牌时宣告即可。\n用鼠标单击，或用手指点两下，就能打出一张牌。键盘：← → 选牌，Enter 打出，↑ 移到按钮。有金色角的是宝牌，每张多一番。\n采用天凤规则，有赤五和食断。东 4 局结束时若有人达到 30000 点即终局，否则进入南场。有人低于 0 点则立即终局。";

    RESULT: "Result", "結果", "结果";
    with_honba(round, count): "{round}, {count} honba", "{round} {count} 本場", "{round} {count} 本场";
    was_ready(name): "Ready: {name}, waiting on", "{name}聽牌：", "{name}听牌：";
    WINNING_TILE: "the winning tile", "和的牌", "和的牌";
    IN_CALCULATOR: "Open this hand in the calculator", "在點數計算機開啟這手牌", "在计算器中打开这手牌";
    SHEET: "Score sheet", "計分表", "记分表";
    sheet_of(seed): "Score sheet, seed {seed}", "計分表（種子 {seed}）", "记分表（种子 {seed}）";
    AT_THE_START: "Start", "起始點數", "起始点数";
    HAND_SO_FAR: "This hand so far", "本局至今", "本局至今";
    LATER_HANDS: "Later hands", "其餘各局", "其余各局";
    STICKS_LEFT: "Riichi sticks left", "剩餘立直棒", "剩余立直棒";
    takes_sticks(points): "First place took the riichi sticks left on the table: {points} points.", "場上剩餘的立直棒歸第一名，總共 {points} 點。", "场上剩余的立直棒归第一名，共 {points} 点。";
    POINTS: "Points", "點數", "点数";
    UNFINISHED: "unfinished", "未結束", "未结束";
    STANDINGS: "Final standings", "最終名次", "最终名次";

    NEW_GAME: "New game", "新對局", "新对局";
    SEED: "Seed", "種子", "种子";
    SEED_NOTE: "The seed fixes every wall, so everyone who uses the same number is dealt the same tiles. Each game stays saved under its seed.", "種子決定每一局的牌山，用同一個數字的人會拿到同樣的牌。每場對局都會依種子保存。", "种子决定每一局的牌山，用同一个数字的人会拿到同样的牌。每场对局都会按种子保存。";
    SIT_DOWN: "Play", "開始", "开始";
    restart(seed): "Erase game {seed} and play it again", "清除對局 {seed}，從頭再打", "清除对局 {seed}，从头再打";
    erase(seed): "Erase game {seed}?", "要清除對局 {seed} 嗎？", "要清除对局 {seed} 吗？";
    ERASING: "Its moves and scores go for good, and it starts again from the first hand.", "它的過程和分數會永久清除，從第一局重新開始。", "它的过程和分数会永久清除，从第一局重新开始。";
    ERASING_ALL: "All the saved games that cannot be read go with it, for good. “Back up my work”, at the foot of the page, saves a copy first.", "所有無法讀取的存檔都會一起永久清除。可以先用頁尾的「備份我的進度」留一份。", "所有无法读取的存档都会一起永久清除。可以先用页脚的“备份我的进度”留一份。";
    KEEP_IT: "Keep it", "保留", "保留";
    ERASE_IT: "Erase it", "清除", "清除";
    OVERTAKEN: "This game went on in another tab, so the table has caught up with it.", "這場對局在另一個分頁繼續打了，牌桌已跟上最新的進度。", "这场对局在另一个标签页继续打了，牌桌已跟上最新的进度。";
    BAD_SEED: "A seed is a whole number, such as 42, of up to 19 digits.", "種子必須是最多 19 位的整數，例如 42。", "种子必须是最多 19 位的整数，例如 42。";
    REPLAY: "Replay", "重播", "回放";
    EXPORT: "Save as MJAI", "存成 MJAI", "保存为 MJAI";
    DAMAGED_SAVE: "The saved game cannot be read: it is damaged, or from a newer Xiti.", "無法讀取存檔：它已損壞，或來自較新版本的 Xiti。", "无法读取存档：它已损坏，或来自较新版本的 Xiti。";
    START_AFRESH: "Erase it and start afresh", "清除並重新開始", "清除并重新开始";
    UNSAVED: "This browser is not letting Xiti save, so a reload will start the game again. You can still play.", "這個瀏覽器不允許 Xiti 存檔，重新載入後對局會從頭開始。你仍然可以繼續打。", "这个浏览器不允许 Xiti 存档，刷新后对局会从头开始。你仍然可以继续打。";

    BOTS_PLAY: "Let four bots play", "讓四個電腦玩家對打", "让四个电脑玩家对打";
    BOTS_STOPPED: "Your own game with this seed is not over, and the bots are dealt the same tiles. So they play only as many hands as you have finished.", "你用這個種子的對局還沒結束，而電腦會拿到同樣的牌，所以你打完幾局，它們就只打幾局。", "你用这个种子的对局还没结束，而电脑会拿到同样的牌，所以你打完几局，它们就只打几局。";
    GO_TO_HAND: "Go to a hand", "跳到某一局", "跳到某一局";
    step_through(hand): "Step through {hand}", "逐步看{hand}", "逐步看{hand}";
}
