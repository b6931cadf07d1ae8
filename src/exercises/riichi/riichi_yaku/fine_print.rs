//! The rules of scoring that a program must know.

use super::course::{Named, YAKU};
use crate::exercises::checks::FinePrint;
use crate::exercises::riichi::conditions::condition;
use crate::exercises::riichi::words::worth;
use crate::i18n::{Phrase, Text, phrase, phrases};

pub const FINE_PRINT: &[FinePrint] = &[
    FinePrint {
        title: phrase!(
            "Every yaku: printed name, value and condition",
            "所有役種：輸出名稱、番數與條件",
            "所有役种：输出名称、番数与条件"
        ),
        rules: || YAKU.iter().map(rule).collect(),
    },
    FinePrint {
        title: phrase!("How yaku combine", "役種怎麼合併計算", "役种怎么合并计算"),
        rules: || COMBINING.map(Text::from).into(),
    },
    FinePrint {
        title: phrase!("What makes a hand unreasonable", "什麼樣的手牌不合理", "什么样的手牌不合理"),
        rules: || UNREASONABLE.map(Text::from).into(),
    },
];

phrases! {
    named(printed, value, condition): "`{printed}`, {value}. {condition}", "`{printed}`，{value}。{condition}", "`{printed}`，{value}。{condition}";
    only_closed(value): "{value}, closed hands only", "{value}，限門清", "{value}，限门清";
    lowered(closed, open): "{closed}, or {open} if open", "{closed}，副露時 {open}", "{closed}，副露时 {open}";
}

fn rule(&Named(yaku, printed): &Named) -> Text {
    let [closed, open] = [true, false].map(|closed| worth(yaku.value(closed, true), yaku.is_yakuman()));
    let value = match () {
        () if yaku.is_closed_only() => only_closed(closed),
        () if closed == open => closed,
        () => lowered(closed, open),
    };
    named(printed, value, condition(yaku))
}

#[rustfmt::skip]
const COMBINING: [Phrase; 4] = [
    phrase!("A kan counts as a triplet. A group typed as closed is concealed, even if it holds the winning tile.", "槓子也算刻子。輸入時標為非副露的刻子就是暗刻，即使和的那張牌在裡面。", "杠子也算刻子。输入时标为非副露的刻子就是暗刻，即使和的那张牌在里面。"),
    phrase!("A yaku's stronger form replaces it, as `Two sets of identical sequences` replaces `One set of identical sequences`. Yakuman add up.", "同一個役有較高的形式時只算較高的，例如 `Two sets of identical sequences` 會取代 `One set of identical sequences`。役滿可以累加。", "同一个役有更高的形式时只算更高的，例如 `Two sets of identical sequences` 会取代 `One set of identical sequences`。役满可以累加。"),
    phrase!("A wait is two-sided if the winning tile can be an end of a sequence, other than the 3 of 123 and the 7 of 789.", "和的那張牌可以當作某個順子的一端，就算兩面聽；123 的 3 和 789 的 7 除外。", "和的那张牌可以当作某个顺子的一端，就算两面听；123 的 3 和 789 的 7 除外。"),
    phrase!("Lines go from the highest value down. Equal values go by name, as `strcmp` orders them.", "番數高的先印；番數相同時，依名稱的 `strcmp` 順序。", "番数高的先输出；番数相同时，按名称的 `strcmp` 顺序。"),
];

#[rustfmt::skip]
const UNREASONABLE: [Phrase; 5] = [
    phrase!("A number out of its range.", "數字超出範圍。", "数字超出范围。"),
    phrase!("A group that is not a sequence in one suit, a triplet or a kan; or a pair of two different tiles.", "面子不是同花色的順子、刻子或槓子，或雀頭的兩張牌不一樣。", "面子不是同花色的顺子、刻子或杠子，或雀头的两张牌不一样。"),
    phrase!("Fourteen tiles that are neither seven pairs nor thirteen orphans, or are not the first group.", "一次輸入的 14 張牌既不是七對子也不是國士無雙，或不是第一組。", "一次输入的 14 张牌既不是七对子也不是国士无双，或不是第一组。"),
    phrase!("A fifth copy of a tile.", "同一種牌出現第五張。", "同一种牌出现第五张。"),
    phrase!("A winning tile that is not in the hand, or only in a kan.", "和的那張牌不在手牌裡，或只出現在槓子裡。", "和的那张牌不在手牌里，或只出现在杠子里。"),
];
