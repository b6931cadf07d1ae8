use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::phrase;

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "A winning hand of Japanese mahjong is four groups and a pair, or one of two special hands. Read one, name each scoring pattern (yaku) in it, and add up their values (han).\nA group is a sequence, a triplet or a kan (four alike). One open group makes the hand open, which bars some yaku and lowers others. A yakuman hides all ordinary yaku. The groups are scored as typed, never regrouped.",
        "日本麻將的和牌是四組面子加一對雀頭，或兩種特殊牌型之一。讀入一手牌，列出其中的役，並加總番數。\n面子是順子、刻子或槓子。只要有一組副露就不是門清，有些役因此不成立或減一番。有役滿時不計一般役。計分依照輸入的分組，不會重新拆牌。",
        "日本麻将的和牌是四组面子加一对雀头，或两种特殊牌型之一。读入一手牌，列出其中的役，并合计番数。\n面子是顺子、刻子或杠子。只要有一组副露就不是门清，有些役因此不成立或减一番。有役满时不计普通役。计分按照输入的分组，不会重新拆牌。",
    ),
    input_format: phrase!(
        "Tiles are 1-9 pin (circles), 10-18 sou (bamboo), 19-27 man (characters), 28-31 East, South, West, North, and 32-34 White, Green, Red.\nFour times: three or four tiles, `0`, then `1` if the group is open or `0` if not. Then the two tiles of the pair. For seven pairs or thirteen orphans, give 14 tiles and `0` instead.\nLast come the winning tile (already in the hand), the player's wind and the prevailing wind, each wind from 0 (East) to 3 (North).",
        "牌的編號：1-9 筒、10-18 索、19-27 萬、28-31 東南西北、32-34 白發中。\n輸入四次：三或四張牌、`0`，再以 `1` 或 `0` 表示是否副露。接著是雀頭的兩張牌。七對子或國士無雙則改為輸入 14 張牌和 `0`。\n最後是和的那張牌（已算在手牌裡）、自風和場風；風以 0（東）到 3（北）表示。",
        "牌的编号：1-9 筒、10-18 索、19-27 万、28-31 东南西北、32-34 白发中。\n输入四次：三或四张牌、`0`，再用 `1` 或 `0` 表示是否副露。接着是雀头的两张牌。七对子或国士无双则改为输入 14 张牌和 `0`。\n最后是和的那张牌（已算在手牌里）、自风和场风；风用 0（东）到 3（北）表示。",
    ),
    output_format: phrase!(
        "`The Score is...`, then each yaku after four spaces, such as `Flush (6 Han)`, by value and then by name, then `Total: 6 Han`. From 13 han the total ends in `(Kazoe-yakuman)`. Yakuman print `Yakuman` in place of `Han`.\nWith no yaku the one line is `No Yaku`, and for bad input it is `Unreasonable case`; the total is then `0 Han`.",
        "先印 `The Score is...`；每個役一行，前面空四格，例如 `Flush (6 Han)`，先依番數、再依名稱排序；最後是 `Total: 6 Han`。13 番以上在總計後加 `(Kazoe-yakuman)`。役滿以 `Yakuman` 取代 `Han`。\n沒有役時印 `No Yaku`，輸入不合理時印 `Unreasonable case`；總計都是 `0 Han`。",
        "先输出 `The Score is...`；每个役一行，前面空四格，例如 `Flush (6 Han)`，先按番数、再按名称排序；最后是 `Total: 6 Han`。13 番及以上在总计后加 `(Kazoe-yakuman)`。役满用 `Yakuman` 代替 `Han`。\n没有役时输出 `No Yaku`，输入不合理时输出 `Unreasonable case`；总计都是 `0 Han`。",
    ),
    samples: &[
        Sample {
            name: phrase!("Half-flush", "混一色", "混一色"),
            input: "1 2 3 0 0\n4 4 4 4 0 1\n7 7 7 0 0\n28 28 28 0 0\n32 32\n28\n0 0\n",
        },
        Sample {
            name: phrase!("Three colours", "三色同順", "三色同顺"),
            input: "2 3 4 0 0\n11 12 13 0 0\n20 21 22 0 0\n20 21 22 0 0\n8 8\n4\n1 0\n",
        },
        Sample {
            name: phrase!("Seven pairs", "七對子", "七对子"),
            input: "10 10 12 12 15 15 18 18 29 29 32 32 34 34 0\n34\n2 0\n",
        },
        Sample {
            name: phrase!("Yakuman", "役滿", "役满"),
            input: "32 32 32 0 1\n33 33 33 0 0\n34 34 34 34 0 0\n28 28 28 0 1\n31 31\n31\n3 1\n",
        },
        Sample {
            name: phrase!("Unreasonable", "不合理", "不合理"), input: "1 2 3 0 0\n28 29 30 0 0\n"
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("A sequence across two suits", "順子跨了花色", "顺子跨了花色"),
            why: phrase!(
                "8, 9 and 10 are in a row as numbers, but 10 is the 1 of sou. Check that `(tile - 1) / 9` is the same for all three, and that none is an honour.",
                "8、9、10 是連續的數，但 10 是一索。要檢查三張牌的 `(tile - 1) / 9` 相同，而且不是字牌。",
                "8、9、10 是连续的数，但 10 是一索。要检查三张牌的 `(tile - 1) / 9` 相同，而且不是字牌。",
            ),
            input: "8 9 10 0 0\n4 5 6 0 0\n16 17 18 0 0\n32 32 32 0 0\n27 27\n27\n1 0\n",
        },
        Mistake {
            name: phrase!("Forgetting that the hand is open", "忘了副露", "忘了副露"),
            why: phrase!(
                "One open group takes a han off Straight and Flush, and bars No-points hand altogether.",
                "只要一組副露，一氣通貫和清一色就各減一番，平和則不成立。",
                "只要一组副露，一气通贯和清一色就各减一番，平和则不成立。",
            ),
            input: "1 2 3 0 1\n4 5 6 0 0\n7 8 9 0 0\n2 3 4 0 0\n8 8\n4\n1 0\n",
        },
        Mistake {
            name: phrase!("Taking an edge wait for two-sided", "把邊張當成兩面", "把边张当成两面"),
            why: phrase!(
                "The 3 is an end of 123, but 1 and 2 wait on nothing else, so there is no No-points hand. The same goes for the 7 of 789.",
                "3 雖在 123 的一端，但 1、2 只能聽 3，所以不是平和。789 的 7 也一樣。",
                "3 虽在 123 的一端，但 1、2 只能听 3，所以不是平和。789 的 7 也一样。",
            ),
            input: "1 2 3 0 0\n13 14 15 0 0\n20 21 22 0 0\n25 26 27 0 0\n9 9\n3\n1 0\n",
        },
        Mistake {
            name: phrase!(
                "`else if` between the two winds",
                "兩種風之間用了 `else if`",
                "两种风之间用了 `else if`"
            ),
            why: phrase!(
                "One triplet can be both the player's wind and the prevailing wind, and then it scores twice.",
                "同一組刻子可以同時是自風和場風，這時要算兩次。",
                "同一组刻子可以同时是自风和场风，这时要算两次。",
            ),
            input: "29 29 29 0 1\n2 3 4 0 0\n14 15 16 0 0\n21 22 23 0 0\n9 9\n9\n1 1\n",
        },
        Mistake {
            name: phrase!(
                "Adding a yaku to its stronger form",
                "上位役與下位役重複計算",
                "上位役与下位役重复计算"
            ),
            why: phrase!(
                "Two sets of identical sequences replaces One set, and Terminal in each set replaces Terminal or honor in each set.",
                "二盃口取代一盃口，純全帶么九取代混全帶么九，不能兩個都算。",
                "二杯口取代一杯口，纯全带幺九取代混全带幺九，不能两个都算。",
            ),
            input: "1 2 3 0 0\n1 2 3 0 0\n16 17 18 0 0\n16 17 18 0 0\n19 19\n19\n1 0\n",
        },
    ],
    listing: Listing::PseudoCode(phrase!(
        "repeat 4 times\n    tiles = read until 0\n    if first and count(tiles) == 14: stop  // special hand\n    melds.add(tiles, open = read)\npair = read two tiles  // unless special\nwinning, seat, round = read\nif a check failed: return \"Unreasonable case\"  // test as you read\nclosed = no meld is open\nfor yaku in table\n    if not yaku.fits(hand): continue\n    if yaku.closed_only and not closed: continue\n    found.add(yaku, yaku.value(closed))\nif found has a yakuman: keep_yakuman(found)\nprint(sorted(found), total)  // by value, then name\n",
        "repeat 4 times\n    tiles = read until 0\n    if first and count(tiles) == 14: stop  // 特殊牌型\n    melds.add(tiles, open = read)\npair = read two tiles  // 特殊牌型不用\nwinning, seat, round = read\nif a check failed: return \"Unreasonable case\"  // 邊讀邊檢查\nclosed = no meld is open\nfor yaku in table\n    if not yaku.fits(hand): continue\n    if yaku.closed_only and not closed: continue\n    found.add(yaku, yaku.value(closed))\nif found has a yakuman: keep_yakuman(found)\nprint(sorted(found), total)  // 先依番數，再依名稱\n",
        "repeat 4 times\n    tiles = read until 0\n    if first and count(tiles) == 14: stop  // 特殊牌型\n    melds.add(tiles, open = read)\npair = read two tiles  // 特殊牌型不用\nwinning, seat, round = read\nif a check failed: return \"Unreasonable case\"  // 边读边检查\nclosed = no meld is open\nfor yaku in table\n    if not yaku.fits(hand): continue\n    if yaku.closed_only and not closed: continue\n    found.add(yaku, yaku.value(closed))\nif found has a yakuman: keep_yakuman(found)\nprint(sorted(found), total)  // 先按番数，再按名称\n",
    )),
};
