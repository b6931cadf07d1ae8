use crate::i18n::phrases;

// The editors.
phrases! {
    HAND: "The hand", "手牌", "手牌";
    NO_TILES: "No tiles", "沒有牌", "没有牌";
    tiles_so_far(n): "{n} of 14 tiles", "已有 {n} 張，共需 14 張", "已有 {n} 张，共需 14 张";
    noted(what, note): "{what} ({note})", "{what}（{note}）", "{what}（{note}）";
    won_on(tile): "won on {tile}", "和{tile}", "和{tile}";
    remove(tiles): "Remove {tiles}", "移除{tiles}", "移除{tiles}";
    flip_group(state, n): "{state}: change group {n}", "{state}：切換第 {n} 組", "{state}：切换第 {n} 组";
    ADD: "Add", "加入", "加入";
    CLEAR: "Clear the hand", "清空手牌", "清空手牌";
    OPEN: "Open", "副露", "副露";
    CLOSED: "Closed", "未副露", "未副露";
    ADD_OPEN: "as an open group", "作為副露", "作为副露";
    GROUP: "Group", "面子", "面子";
    SEQUENCE: "Sequence", "順子", "顺子";
    TRIPLET: "Triplet", "刻子", "刻子";
    KAN: "Kan", "槓子", "杠子";
    PAIR: "Pair", "雀頭", "雀头";
    SEVEN_PAIRS: "Seven pairs", "七對子", "七对子";
    THIRTEEN_ORPHANS: "Thirteen orphans", "國士無雙", "国士无双";
    WINNING_TILE: "Winning tile", "和的牌", "和的牌";
    TILE: "Tile", "手牌", "手牌";
    CHI: "Chi", "吃", "吃";
    PON: "Pon", "碰", "碰";
    OPEN_KAN: "Open kan", "明槓", "明杠";
    CLOSED_KAN: "Closed kan", "暗槓", "暗杠";
    DORA: "Dora", "寶牌", "宝牌";
    URA: "Ura", "裡寶牌", "里宝牌";
    DORA_INDICATORS: "Dora indicators", "寶牌指示牌", "宝牌指示牌";
    URA_INDICATORS: "Ura indicators", "裡寶牌指示牌", "里宝牌指示牌";
    WITH_RED: "with the red five", "含赤五", "含赤五";
    PICK_LOWEST: "Pick the lowest of the three.", "請選順子中最小的一張。", "请选顺子中最小的一张。";
    PICK_THREE: "Pick the tile of the triplet.", "請選刻子的牌。", "请选刻子的牌。";
    PICK_FOUR: "Pick the tile of the kan.", "請選槓子的牌。", "请选杠子的牌。";
    PICK_PAIR: "Pick the tile of the pair.", "請選雀頭的牌。", "请选雀头的牌。";
    PICK_SEVEN: "Pick seven different tiles.", "請選七種不同的牌。", "请选七种不同的牌。";
    PICK_DOUBLED: "Pick the tile that is there twice.", "請選成對的那一種牌。", "请选成对的那一种牌。";
    PICK_WINNING: "Pick the tile that won the hand.", "請選和的那張牌。", "请选和的那张牌。";
    CHANGE_WINNING: "The hand is complete. Pick another winning tile, remove a group, or clear it.", "手牌已完成。可以改選和的牌、移除一組，或清空重來。", "手牌已完成。可以改选和的牌、移除一组，或清空重来。";
    PICK_ANY: "Pick tiles in any order; the last one wins.", "選牌順序不拘，最後一張是和的牌。", "选牌顺序不限，最后一张是和的牌。";
    PICK_INDICATOR: "Pick the indicator; the dora is the tile after it.", "請選指示牌，它的下一張才是寶牌。", "请选指示牌，它的下一张才是宝牌。";
    PLAYERS_WIND: "Player's wind", "自風", "自风";
    PREVAILING_WIND: "Prevailing wind", "場風", "场风";
    SEAT_WIND: "Seat (East is the dealer)", "自風（東家是莊家）", "自风（东家是庄家）";
    ROUND_WIND: "Round wind", "場風", "场风";
    WON_BY: "Won by", "和牌方式", "和牌方式";
    RON: "Ron", "榮和", "荣和";
    TSUMO: "Tsumo", "自摸", "自摸";
    FROM_PLAY: "Yaku from play, and rules", "狀況役與規則", "状况役与规则";
    DOUBLE_YAKUMAN: "Allow double yakuman", "承認雙倍役滿", "承认双倍役满";
}

// The results.
phrases! {
    YAKU: "Yaku", "役", "役";
    FU: "Fu", "符", "符";
    POINTS: "Points", "點數", "点数";
    NO_YAKU: "No yaku", "無役", "无役";
    worth(summary, points): "{summary}: {points} points", "{summary}：{points} 點", "{summary}：{points} 点";
    winds_are(seat, round): "Player's wind: {seat} · Prevailing wind: {round}", "自風：{seat} · 場風：{round}", "自风：{seat} · 场风：{round}";
    near_misses(n): "{n} near {n|miss|misses}", "差一點成立的役（{n}）", "差一点成立的役（{n}）";
    HIDDEN: "It fits, but a yakuman hides it.", "成立，但有役滿，所以不計。", "成立，但有役满，所以不计。";
    COUNTS: "counts", "成立", "成立";
    NEARLY: "nearly counts", "差一點", "差一点";
    FAILS: "does not count", "不成立", "不成立";
    NOT_SCORED: "No yaku is tested until the whole hand is read and is reasonable.", "整手牌讀完而且合理，才會檢查役。", "整手牌读完而且合理，才会检查役。";
    all_yaku(n): "All {n} yaku: printed names, values and conditions", "全部 {n} 個役：輸出名稱、番數與條件", "全部 {n} 个役：输出名称、番数与条件";
    CLOSED_HAND: "Closed", "門清", "门清";
    BARRED: "no", "不成立", "不成立";
    OTHER_READINGS: "Other readings", "其他拆法", "其他拆法";
    TO_POINTS: "Score it in the full calculator", "到點數計算機算點數", "到点数计算器算点数";
    TO_POINTS_CAVEAT: "It adds fu and points, and may regroup the tiles.", "那裡會算符和點數，也可能重新拆牌。", "那里会算符和点数，也可能重新拆牌。";
    TO_COURSE: "Open it in the course calculator", "到課程的番數計算機查看", "到课程的番数计算器查看";
    TO_COURSE_CAVEAT: "It knows nothing of riichi, dora or how the tile arrived.", "那裡不計立直、寶牌，也不分自摸或榮和。", "那里不计立直、宝牌，也不分自摸或荣和。";
    WAITS: "Ready, and waiting on", "已聽牌，聽這些牌", "已听牌，听这些牌";
    READY: "Ready", "已聽牌", "已听牌";
    READY_AFTER_DISCARD: "Ready after one discard", "打出一張就聽牌", "打出一张就听牌";
    from_ready(n): "{n} {n|tile|tiles} from ready", "{n} 向聽", "{n} 向听";
    useful_tiles(n): "{n} {n|tile helps|tiles help}", "有效牌共 {n} 張", "有效牌共 {n} 张";
    left(n): "{n} left", "剩 {n}", "剩 {n}";
    DISCARD: "Discard", "打", "打";
    THINKING: "Working out the distance from ready…", "正在計算向聽數…", "正在计算向听数…";
}
