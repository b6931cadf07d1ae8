use crate::i18n::{Phrase, phrases};
use crate::mahjong::Shape;

pub fn shape(shape: Shape) -> Phrase {
    [A_SEQUENCE, A_TRIPLET, A_KAN][shape as usize]
}

// What is read, and what can be wrong with it.
phrases! {
    meld(n): "meld {n} of 4: three or four tiles, then 0", "第 {n} 組面子（共 4 組）：三或四張牌，再加 0", "第 {n} 组面子（共 4 组）：三或四张牌，再加 0";
    rest_of_meld(n): "the rest of meld {n}, then 0", "第 {n} 組其餘的牌，再加 0", "第 {n} 组其余的牌，再加 0";
    tile_of_meld(n): "a tile of meld {n}, or 0 to end it", "第 {n} 組的牌（0 表示結束）", "第 {n} 组的牌（0 表示结束）";
    open_flag(n): "whether meld {n} is open", "第 {n} 組是否副露", "第 {n} 组是否副露";
    PAIR_TILES: "each tile of the pair", "雀頭的兩張牌", "雀头的两张牌";
    WINNING_TILE: "the winning tile", "和的那張牌", "和的那张牌";
    SEAT_WIND: "the player's wind", "自風", "自风";
    ROUND_WIND: "the prevailing wind", "場風", "场风";
    REST_NOT_READ: "Nothing after the prevailing wind is read.", "場風之後的內容不會讀取。", "场风之后的内容不会读取。";
    unreasonable(why): "The answer is `Unreasonable case`. {why}", "答案是 `Unreasonable case`。{why}", "答案是 `Unreasonable case`。{why}";
    fifth_copy(tile): "That would be a fifth {tile}, and there are only four.", "這會是第五張{tile}，但每種牌只有四張。", "这会是第五张{tile}，但每种牌只有四张。";
    already_triplet(n, tile): "Meld {n} is already a triplet of {tile}.", "第 {n} 組已經是{tile}的刻子。", "第 {n} 组已经是{tile}的刻子。";
    already_kan(n, tile): "Meld {n} is already a kan of {tile}.", "第 {n} 組已經是{tile}的槓子。", "第 {n} 组已经是{tile}的杠子。";
    unequal_pair(first, second): "{first} and {second} are not a pair. Expected the same tile twice.", "{first}和{second}不成對。雀頭應是兩張相同的牌。", "{first}和{second}不成对。雀头应是两张相同的牌。";
    meld_too_long(n): "Meld {n} has too many tiles. Expected 3 or 4, or 14 as the first meld, and then 0.", "第 {n} 組的牌太多。應是 3 或 4 張（第一組可以是 14 張），再加 0。", "第 {n} 组的牌太多。应是 3 或 4 张（第一组可以是 14 张），再加 0。";
    meld_size(n, count): "Meld {n} ends after {count} {count|tile|tiles}. Expected 3 or 4, or 14 as the first meld.", "第 {n} 組有 {count} 張牌。應是 3 或 4 張（第一組可以是 14 張）。", "第 {n} 组有 {count} 张牌。应是 3 或 4 张（第一组可以是 14 张）。";
    not_a_group(tiles): "{tiles} make no group. Expected three in a row in one numbered suit, or three or four alike.", "{tiles}不成面子。應是同花色連續三張數牌，或三、四張相同的牌。", "{tiles}不成面子。应是同花色连续三张数牌，或三、四张相同的牌。";
    NEITHER_SPECIAL_HAND: "These 14 tiles are neither seven different pairs nor thirteen orphans. Type any other hand as four melds and a pair.", "這 14 張既不是七組不同的對子，也不是國士無雙。其他手牌請分成四組面子和雀頭輸入。", "这 14 张既不是七组不同的对子，也不是国士无双。其他手牌请分成四组面子和雀头输入。";
    winner_absent(tile): "{tile} is not in the hand. The winning tile is one of the tiles already there.", "手牌裡沒有{tile}。和的那張牌必須已經算在手牌裡。", "手牌里没有{tile}。和的那张牌必须已经算在手牌里。";
    winner_in_kan(tile): "{tile} is only in a kan. The winning tile completes the pair or a group of three.", "{tile}只出現在槓子裡。和的那張牌應在雀頭或三張的面子裡。", "{tile}只出现在杠子里。和的那张牌应在雀头或三张的面子里。";
}

// Why the picker bars a tile.
phrases! {
    FOUR_GROUPS_ALREADY: "The hand has its four groups. Remove one first.", "已經有四組面子了，請先移除一組。", "已经有四组面子了，请先移除一组。";
    NO_SEQUENCE_FROM_HERE: "A sequence starts from 1 to 7 of a numbered suit.", "順子要從數牌的 1 到 7 開始。", "顺子要从数牌的 1 到 7 开始。";
    PAIRS_MUST_DIFFER: "The seven pairs must all differ.", "七組對子必須各不相同。", "七组对子必须各不相同。";
    NOT_AN_ORPHAN: "Thirteen orphans has only 1s, 9s and honours.", "國士無雙只有 1、9 和字牌。", "国士无双只有 1、9 和字牌。";
    FINISH_THE_HAND: "Finish the hand first.", "請先完成手牌。", "请先完成手牌。";
}

// Near misses.
phrases! {
    IF_CLOSED: "It would count if the hand were closed.", "如果是門清就成立。", "如果是门清就成立。";
    replaced_by(other): "{other} is scored instead.", "改算{other}。", "改算{other}。";
    spoiled_by(tiles): "One part does not fit: {tiles}.", "有一處不符合：{tiles}。", "有一处不符合：{tiles}。";
    one_group_short(has, needs): "The hand has {has} of the {needs} sets that it needs.", "需要 {needs} 組，這手牌只有 {has} 組。", "需要 {needs} 组，这手牌只有 {has} 组。";
    value_pair(tile): "The pair may not be a dragon or either of the two winds, and this one is {tile}.", "雀頭不能是三元牌、自風或場風，這裡卻是{tile}。", "雀头不能是三元牌、自风或场风，这里却是{tile}。";
    wrong_wait(place): "It needs a two-sided wait, but the winning tile is {place}.", "需要兩面聽，但和的那張是{place}。", "需要两面听，但和的那张是{place}。";
    EDGE: "the 3 of 123 or the 7 of 789", "邊張（123 的 3 或 789 的 7）", "边张（123 的 3 或 789 的 7）";
    MIDDLE: "the middle of its sequence", "嵌張（順子的中間）", "嵌张（顺子的中间）";
    IN_THE_PAIR: "half of the pair", "單騎（雀頭）", "单骑（雀头）";
    TYPED_AS_PAIRS: "It would count if the same tiles were typed as four sequences and a pair.", "同樣的牌若分成四組順子和雀頭輸入就成立。", "同样的牌若分成四组顺子和雀头输入就成立。";
    triplets_are_open(n): "It would count if {n} of the triplets were closed.", "如果有 {n} 組刻子是暗刻就成立。", "如果有 {n} 组刻子是暗刻就成立。";
    if_won_on(tile): "It would count if the winning tile were {tile}.", "如果和的是{tile}就成立。", "如果和的是{tile}就成立。";
    only_a_pair(tile): "There is only a pair of {tile}, and it takes three.", "{tile}只有一對，要三張才成立。", "{tile}只有一对，要三张才成立。";
}

// The lesson.
phrases! {
    A_SEQUENCE: "a sequence", "順子", "顺子";
    A_TRIPLET: "a triplet", "刻子", "刻子";
    A_KAN: "a kan, which also counts as a triplet", "槓子（也算刻子）", "杠子（也算刻子）";
    OPEN_WORD: "open", "已副露", "已副露";
    CLOSED_WORD: "closed", "沒有副露", "没有副露";
    reads_group(n, tiles, shape, state): "Meld {n} is {tiles}: {shape}, and it is {state}.", "第 {n} 組是{tiles}：這是{shape}，{state}。", "第 {n} 组是{tiles}：这是{shape}，{state}。";
    reads_pair(tile): "Two of {tile} make the pair, and no tile has a fifth copy.", "兩張{tile}是雀頭，而且沒有任何牌超過四張。", "两张{tile}是雀头，而且没有任何牌超过四张。";
    READS_SPECIAL: "The first meld has 14 tiles that make a special hand, so no flag and no pair are asked for.", "第一組有 14 張，而且是特殊牌型，所以不再問副露和雀頭。", "第一组有 14 张，而且是特殊牌型，所以不再问副露和雀头。";
    reads_rest(tile, seat, round, state): "The winning tile is {tile} and the winds are {seat} (player) and {round} (prevailing); {state}.", "和的是{tile}，自風{seat}，場風{round}；{state}。", "和的是{tile}，自风{seat}，场风{round}；{state}。";
    HAND_IS_CLOSED: "no group is open, so the hand is closed", "沒有副露，所以是門清", "没有副露，所以是门清";
    HAND_IS_OPEN: "one open group is enough to make the hand open", "只要有一組副露就不是門清", "只要有一组副露就不是门清";
    counts(yaku, value, condition): "{yaku} counts for {value}. {condition}", "{yaku}成立，得 {value}：{condition}", "{yaku}成立，得 {value}：{condition}";
    counts_less(yaku, value, condition): "{yaku} counts for {value}, one less because the hand is open. {condition}", "{yaku}成立，副露減一番，得 {value}：{condition}", "{yaku}成立，副露减一番，得 {value}：{condition}";
    nearly(yaku, why): "{yaku} does not count. {why}", "{yaku}不算：{why}", "{yaku}不算：{why}";
    fails(yaku, condition): "{yaku} does not fit. Needed: {condition}", "{yaku}不成立。條件是：{condition}", "{yaku}不成立。条件是：{condition}";
    ask_han(yaku, condition): "How many han does {yaku} add? {condition}", "{yaku}會加幾番？條件是：{condition}", "{yaku}会加几番？条件是：{condition}";
    ask_yakuman(yaku, condition): "How many yakuman does {yaku} add? {condition}", "{yaku}會加幾倍役滿？條件是：{condition}", "{yaku}会加几倍役满？条件是：{condition}";
    YAKUMAN_HIDES: "A yakuman hides every ordinary yaku, so those are struck out.", "有役滿時不計一般役，所以把它們劃掉。", "有役满时不计普通役，所以把它们划掉。";
    prints(total): "The lines are printed by value, highest first, then by name, and add up to {total}.", "各行依番數由大到小、再依英文名稱排序後印出，合計 {total}。", "各行按番数从大到小、再按英文名称排序后输出，合计 {total}。";
    prints_kazoe(total): "The sorted lines add up to {total}, and 13 or more adds `(Kazoe-yakuman)`.", "排序後的各行合計 {total}；達到 13 番要加印 `(Kazoe-yakuman)`。", "排序后的各行合计 {total}；达到 13 番要加上 `(Kazoe-yakuman)`。";
    PRINTS_NO_YAKU: "The hand is complete but no yaku counts, so `No Yaku` is printed.", "牌型完整但沒有任何役，所以印出 `No Yaku`。", "牌型完整但没有任何役，所以输出 `No Yaku`。";
}
