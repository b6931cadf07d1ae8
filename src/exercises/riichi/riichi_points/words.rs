use crate::i18n::phrases;

// What is read, and what can be wrong with it.
phrases! {
    after(what, keyword): "after `{keyword}`, {what}", "`{keyword}` 之後的{what}", "`{keyword}` 之后的{what}";
    TILES: "tiles as digits and then a suit, such as `406p11z`: `m`, `p` or `s` after 0-9, or `z` after 1-7", "數字加花色的牌，例如 `406p11z`：0-9 接 `m`、`p`、`s`，或 1-7 接 `z`", "数字加花色的牌，例如 `406p11z`：0-9 接 `m`、`p`、`s`，或 1-7 接 `z`";
    ONE_TILE: "one tile, such as `1m`", "一張牌，例如 `1m`", "一张牌，例如 `1m`";
    INDICATORS: "one to five indicators, such as `8s3z`", "一到五張指示牌，例如 `8s3z`", "一到五张指示牌，例如 `8s3z`";
    CHI_TILES: "three tiles in a row in one numbered suit, such as `123m`", "同花色連續三張數牌，例如 `123m`", "同花色连续三张数牌，例如 `123m`";
    PON_TILES: "three tiles alike, such as `555z`", "三張相同的牌，例如 `555z`", "三张相同的牌，例如 `555z`";
    KAN_TILES: "four tiles alike, such as `1111p`", "四張相同的牌，例如 `1111p`", "四张相同的牌，例如 `1111p`";
    A_WIND: "a wind: `E`, `S`, `W` or `N`", "風位：`E`、`S`、`W` 或 `N`", "风位：`E`、`S`、`W` 或 `N`";
    A_COUNT: "a number from 0 to 99", "數字（0 到 99）", "数字（0 到 99）";
    A_KEYWORD: "a word such as `ron`, `tsumo`, `chi`, `pon`, `kan`, `ankan`, `seat`, `round`, `dora` or `riichi`", "`ron`、`tsumo`、`chi`、`pon`、`kan`、`ankan`、`seat`、`round`、`dora`、`riichi` 等關鍵字，或 `榮和`、`自摸`、`碰`、`立直` 等中文寫法", "`ron`、`tsumo`、`chi`、`pon`、`kan`、`ankan`、`seat`、`round`、`dora`、`riichi` 等关键字，或 `荣和`、`自摸`、`碰`、`立直` 等中文写法";
    stray_tiles(word): "{word} has no word such as `ron` or `chi` before it. The concealed tiles come first, with no spaces between them.", "{word}前面少了 `ron`、`chi` 之類的關鍵字。手牌要寫在最前面，中間不留空格。", "{word}前面少了 `ron`、`chi` 之类的关键字。手牌要写在最前面，中间不留空格。";
    how_won(word): "{word} does not say how the hand was won. Expected `榮和` (ron) or `自摸` (tsumo).", "{word}沒有說明怎麼和的，應寫 `榮和` 或 `自摸`。", "{word}没有说明怎么和的，应写 `荣和` 或 `自摸`。";
    read_as_indicators(word, dora): "The tiles after {word} are read as indicators, which point to {dora}.", "{word}之後的牌視為指示牌，指向{dora}。", "{word}之后的牌视为指示牌，指向{dora}。";
    repeated(word): "{word} is given twice. Only calls may be repeated.", "{word}出現了兩次。只有鳴牌可以重複。", "{word}出现了两次。只有鸣牌可以重复。";
    RON_OR_TSUMO: "There is one winning tile. Expected `ron` or `tsumo`, not both.", "和的牌只有一張，`ron` 與 `tsumo` 只能擇一。", "和的牌只有一张，`ron` 与 `tsumo` 只能选一个。";
    FOUR_CALLS: "A hand has at most four calls.", "一手牌最多鳴四組。", "一手牌最多鸣四组。";
    too_many_tiles(count, expected): "There are {count} concealed tiles. Expected {expected}: 13, less 3 for each call, with the winning tile after `ron` or `tsumo`.", "手牌有 {count} 張，應是 {expected} 張：13 張，每鳴一組少 3 張；和的那張寫在 `ron` 或 `tsumo` 之後。", "手牌有 {count} 张，应是 {expected} 张：13 张，每鸣一组少 3 张；和的那张写在 `ron` 或 `tsumo` 之后。";
    more_tiles(n): "{n} more concealed {n|tile|tiles}", "{n} 張手牌", "{n} 张手牌";
    THE_WIN: "the winning tile, as in `ron 1m` or `tsumo 1m`", "和的那張牌，例如 `ron 1m` 或 `tsumo 1m`", "和的那张牌，例如 `ron 1m` 或 `tsumo 1m`";
    not_complete(tile): "{tile} does not complete this hand. Expected four groups and a pair, seven different pairs, or thirteen orphans.", "加上{tile}還不能和牌。應是四組面子加雀頭、七組不同的對子，或國士無雙。", "加上{tile}还不能和牌。应是四组面子加雀头、七组不同的对子，或国士无双。";
}

// What cannot happen.
phrases! {
    too_many(tile, copies): "A set has only {copies} of {tile}, indicators included.", "一副牌只有 {copies} 張{tile}（指示牌也算在內）。", "一副牌只有 {copies} 张{tile}（指示牌也算在内）。";
    too_many_fives(tile, red): "A set has only three plain {tile}, indicators included. The fourth is red, written {red}.", "一副牌只有三張普通的{tile}（指示牌也算在內）；第四張是赤牌，寫作 {red}。", "一副牌只有三张普通的{tile}（指示牌也算在内）；第四张是赤牌，写作 {red}。";
    needs_closed(yaku): "{yaku} needs a closed hand, with no chi, pon or open kan.", "{yaku}必須門清，不能吃、碰或明槓。", "{yaku}必须门清，不能吃、碰或明杠。";
    needs_riichi(what): "There can be no {what} without riichi.", "沒有立直就沒有{what}。", "没有立直就没有{what}。";
    needs_tsumo(yaku): "{yaku} is won by tsumo, not by ron.", "{yaku}只能自摸，不能榮和。", "{yaku}只能自摸，不能荣和。";
    needs_ron(yaku): "{yaku} is won by ron, not by tsumo.", "{yaku}只能榮和，不能自摸。", "{yaku}只能荣和，不能自摸。";
    NEEDS_KAN: "Rinshan kaihou needs a kan in the hand.", "嶺上開花必須先有槓。", "岭上开花必须先有杠。";
    ROBS_THE_LAST_COPY: "In Chankan another player holds the other three copies of the winning tile, so none can be here.", "搶槓時，和的那種牌另外三張都在別家手上，這裡不能再有。", "抢杠时，和的那种牌另外三张都在别家手上，这里不能再有。";
    DEALER_ONLY: "Tenhou is for the dealer, who sits East.", "天和只限莊家（東家）。", "天和只限庄家（东家）。";
    NON_DEALER_ONLY: "Chiihou is not for the dealer, who sits East.", "地和只限閒家，不能是東家。", "地和只限闲家，不能是东家。";
    needs_no_call(yaku): "{yaku} comes before any call or kan.", "{yaku}之前不能有任何鳴牌或槓。", "{yaku}之前不能有任何鸣牌或杠。";
    not_together(yaku, other): "{yaku} and {other} cannot happen together.", "{yaku}與{other}不能同時成立。", "{yaku}与{other}不能同时成立。";
    HAND_IS_FULL: "The hand is full. Press one of its tiles to take it out.", "手牌已滿。按手牌中的一張可以把它拿掉。", "手牌已满。按手牌中的一张可以把它拿掉。";
    NO_ROOM_FOR_CALL: "There is no room for this call. Take some tiles out of the hand first.", "手牌沒有空位放這組牌，請先拿掉幾張。", "手牌没有空位放这组牌，请先拿掉几张。";
    already_pon(tile): "There is already a pon of {tile}, which leaves too few for this call.", "已經碰了{tile}，剩下的張數不夠再鳴這一組。", "已经碰了{tile}，剩下的张数不够再鸣这一组。";
    already_kan(tile): "There is already a kan of {tile}, which holds all four.", "已經槓了{tile}，四張都用掉了。", "已经杠了{tile}，四张都用掉了。";
    kan_replaces_pon(tile): "There is already a pon of {tile}. If it grew into a kan, take the pon out and give only the kan.", "已經碰了{tile}。如果是加槓，請拿掉這組碰，只留槓。", "已经碰了{tile}。如果是加杠，请拿掉这组碰，只留杠。";
    plain(five): "plain {five}", "普通的{five}", "普通的{five}";
    copies_in_use(tile, needed, copies, places): "A set has only {copies} of {tile}. This call needs {needed}, and too many are already in use {places}.", "一副牌只有 {copies} 張{tile}，這組要用 {needed} 張，但{places}已經用掉太多。", "一副牌只有 {copies} 张{tile}，这组要用 {needed} 张，但{places}已经用掉太多。";
    red_in_use(red, places): "This call needs the {red}, but a set has only one, and it is in use {places}.", "這組要用{red}，但一副牌只有一張，{places}已經用掉了。", "这组要用{red}，但一副牌只有一张，{places}已经用掉了。";
    IN_THE_HAND: "in the hand", "手牌", "手牌";
    IN_A_CALL: "in another call", "其他鳴牌", "其他鸣牌";
    AS_WINNING_TILE: "as the winning tile", "和的那張牌", "和的那张牌";
    AS_INDICATOR: "as an indicator", "指示牌", "指示牌";
    holds_the_red(red): "The hand holds the {red}, and this call asks for a plain five in its place.", "手牌裡的是{red}，這組要的卻是普通的五。", "手牌里的是{red}，这组要的却是普通的五。";
    holds_no_red(red): "This call asks for the {red}, and the hand holds a plain five in its place.", "這組要的是{red}，手牌裡的卻是普通的五。", "这组要的是{red}，手牌里的却是普通的五。";
    TURN_RED_ON: "Turn on “with the red five”.", "請開啟「含赤五」。", "请打开“含赤五”。";
    TURN_RED_OFF: "Turn off “with the red five”.", "請關閉「含赤五」。", "请关闭“含赤五”。";
    pick_instead(tile): "Pick the {tile} instead.", "請改選{tile}。", "请改选{tile}。";
    needs_winning_tile(tile): "This call needs the {tile} that is the winning tile. Choose another winning tile first.", "這組要用的{tile}是和的那張牌，請先改選和的牌。", "这组要用的{tile}是和的那张牌，请先改选和的牌。";
    NO_CHI_FROM_HERE: "A chi starts from 1 to 7 of a numbered suit.", "吃的順子要從數牌的 1 到 7 開始。", "吃的顺子要从数牌的 1 到 7 开始。";
    FIVE_INDICATORS: "There are at most five indicators.", "指示牌最多五張。", "指示牌最多五张。";
    URA: "ura dora", "裡寶牌", "里宝牌";
    HONBA: "Honba", "本場", "本场";
    STICKS: "Riichi sticks", "立直棒", "立直棒";
}

// The working.
phrases! {
    ONE_READING: "The hand splits in just one way, so this is the reading to score.", "這手牌只有一種拆法，就照它計分。", "这手牌只有一种拆法，就按它计分。";
    best_of(n): "There are {n} ways to split the hand and place the winning tile, and none pays more than this one.", "連同聽牌的形式，這手牌共有 {n} 種拆法，這一種點數最高。", "连同听牌的形式，这手牌共有 {n} 种拆法，这一种点数最高。";
    row_said(name, value, why): "{name}: {value}. {why}", "{name}：{value}。{why}", "{name}：{value}。{why}";
    ask_value(name): "Which number goes on the next line, “{name}”?", "下一行「{name}」是多少？", "下一行“{name}”是多少？";
    han_and_fu(han, fu): "{han} han {fu} fu", "{han} 番 {fu} 符", "{han} 番 {fu} 符";
    NO_YAKU: "No yaku", "無役", "无役";
    NO_YAKU_WHY: "The hand is complete, but it needs a yaku to win. Dora are not yaku.", "牌型完整，但要有役才能和牌。寶牌不算役。", "牌型完整，但要有役才能和牌。宝牌不算役。";
    dora_are(tiles): "One for each tile that follows an indicator: {tiles}.", "指示牌的下一張是寶牌，每張一番：{tiles}。", "指示牌的下一张是宝牌，每张一番：{tiles}。";
    RED_FIVES: "One for each red five.", "每張赤五一番。", "每张赤五一番。";
    TOTAL_HAN: "Total han", "總番數", "总番数";
    HAN_SUM: "Yaku and dora add up.", "役和寶牌相加。", "役和宝牌相加。";
    TOTAL_YAKUMAN: "Total yakuman", "役滿倍數", "役满倍数";
    YAKUMAN_SUM: "Yakuman add up, and hide all other yaku and dora.", "役滿可以相加，其他役和寶牌則不計。", "役满可以相加，其他役和宝牌则不计。";
    TOTAL_FU: "Total fu", "總符數", "总符数";
    FU_SUM: "The lines above add up.", "以上各行相加。", "以上各行相加。";
    FU_UNUSED: "From 5 han, fu no longer change the points.", "5 番以上，符數不影響點數。", "5 番及以上，符数不影响点数。";
    SEVEN_PAIRS: "Seven pairs", "七對子", "七对子";
    SEVEN_PAIRS_WHY: "Always 25 fu, with no rounding.", "固定 25 符，不進位。", "固定 25 符，不进位。";
    WINNING: "Winning", "底符", "底符";
    WINNING_WHY: "Every hand starts from 20 fu.", "每手牌都從 20 符算起。", "每手牌都从 20 符算起。";
    CLOSED_RON: "Closed ron", "門清榮和", "门清荣和";
    CLOSED_RON_WHY: "A closed hand, won on a discard.", "門清時榮和別家打出的牌。", "门清时荣和别家打出的牌。";
    TSUMO: "Tsumo", "自摸", "自摸";
    TSUMO_WHY: "Won on the player's own draw, without Pinfu.", "自摸，而且不是平和。", "自摸，而且不是平和。";
    TWO_SIDED_WAIT: "Two-sided wait", "兩面聽", "两面听";
    PAIR_WAIT: "Pair wait", "單騎聽", "单骑听";
    EDGE_WAIT: "Edge wait", "邊張聽", "边张听";
    MIDDLE_WAIT: "Middle wait", "嵌張聽", "嵌张听";
    TRIPLET_WAIT: "Triplet wait", "雙碰聽", "双碰听";
    WAIT_WHY: "Only one kind of tile could complete this part.", "這一組只有一種牌能完成。", "这一组只有一种牌能完成。";
    pair_of(tile): "Pair of {tile}", "雀頭：{tile}", "雀头：{tile}";
    PAIR_WHY: "2 fu each for a dragon, the seat wind and the round wind.", "三元牌、自風、場風各 2 符。", "三元牌、自风、场风各 2 符。";
    triplet_of(tile): "Triplet of {tile}", "{tile}的刻子", "{tile}的刻子";
    kan_of(tile): "Kan of {tile}", "{tile}的槓子", "{tile}的杠子";
    TRIPLET_IS_TWO: "2 fu", "基本 2 符", "基本 2 符";
    TIMES_ORPHAN: "× 2 for a 1, a 9 or an honour", "么九牌 × 2", "幺九牌 × 2";
    TIMES_CONCEALED: "× 2 as it is concealed", "暗刻或暗槓 × 2", "暗刻或暗杠 × 2";
    TIMES_KAN: "× 4 for a kan", "槓子 × 4", "杠子 × 4";
    RON_OPENS_IT: "and not concealed, since a discard completed it", "由榮和完成，不算暗刻", "由荣和完成，不算暗刻";
    COMMA: ", ", "，", "，";
    FULL_STOP: ".", "。", "。";
    OPEN_HAND: "Open hand", "副露", "副露";
    OPEN_HAND_WHY: "An open hand has at least 30 fu.", "副露的手牌至少 30 符。", "副露的手牌至少 30 符。";
    ROUNDING: "Rounding", "進位", "进位";
    ROUNDING_WHY: "Up to the next 10.", "進位到 10 的倍數。", "进位到 10 的倍数。";
    BASE: "Base points", "基本點", "基本点";
    base_formula(fu, han): "{fu} fu × 2^({han} han + 2).", "{fu} 符 × 2^({han} 番 + 2)。", "{fu} 符 × 2^({han} 番 + 2)。";
    base_capped(fu, han, limit): "{fu} fu × 2^({han} han + 2) passes 2000, so it stops at {limit}.", "{fu} 符 × 2^({han} 番 + 2) 超過 2000，以{limit}計。", "{fu} 符 × 2^({han} 番 + 2) 超过 2000，按{limit}计。";
    base_of_limit(limit, base): "A {limit} has a fixed base of {base}.", "{limit}的基本點固定是 {base}。", "{limit}的基本点固定是 {base}。";
    share(times, base): "{times} × {base}, rounded up to 100.", "{times} × {base}，進位到百位。", "{times} × {base}，进位到百位。";
    share_and_honba(times, base, honba): "{times} × {base}, rounded up to 100, and {honba} for honba.", "{times} × {base}，進位到百位，再加本場 {honba}。", "{times} × {base}，进位到百位，再加本场 {honba}。";
    DISCARDER_PAYS: "Discarder pays", "放銃者支付", "放铳者支付";
    DEALER_PAYS: "Dealer pays", "莊家支付", "庄家支付";
    EACH_OTHER_PAYS: "Each non-dealer pays", "閒家各付", "闲家各付";
    STICKS_WHY: "1000 for each stick on the table.", "場上每根 1000 點。", "场上每根 1000 点。";
    WINNER_GETS: "Winner gets", "和牌者共得", "和牌者共得";
    WINNER_GETS_WHY: "Every payment, and any sticks.", "各家支付的點數，加上立直棒。", "各家支付的点数，加上立直棒。";
}
