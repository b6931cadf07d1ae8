//! Each yaku's names, worth and test, in the byte order of the English names.

use super::Facts;
use super::Worth::{self, Han, Yakuman};
use crate::i18n::{Phrase, phrase};
use crate::mahjong::set::{DRAGONS, GREENS, HONOURS, ORPHANS, STRAIGHT, TERMINALS, WINDS};
use crate::mahjong::{Form, KindSet, Tile, Wait};

pub struct Rule {
    pub yaku: Yaku,
    pub name: Phrase,
    pub worth: Worth,
    pub fits: fn(&Facts) -> bool,
}

/// A yaku with no test depends on the course of play, so it holds when the situation declares it.
macro_rules! yaku {
    ($($yaku:ident: $en:literal, $hant:literal, $hans:literal, $worth:expr $(, $fits:expr)?;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Yaku { $($yaku),* }

        pub const RULES: &[Rule] = &[$(Rule {
            yaku: Yaku::$yaku,
            name: phrase!($en, $hant, $hans),
            worth: $worth,
            fits: yaku!(@test $yaku $($fits)?),
        }),*];
    };
    (@test $yaku:ident) => { |hand| hand.situation.declared.contains(Yaku::$yaku) };
    (@test $yaku:ident $fits:expr) => { $fits };
}

yaku! {
    Chankan: "Chankan", "搶槓", "抢杠", Han(1, 1);
    Chanta: "Chanta", "混全帶么九", "混全带幺九", Han(2, 1), |hand| hand.is_outside() && hand.has_honours();
    Chiihou: "Chiihou", "地和", "地和", Yakuman(1);
    Chiitoitsu: "Chiitoitsu", "七對子", "七对子", Han(2, 0), |hand| hand.reading.form == Form::SevenPairs;
    Chinitsu: "Chinitsu", "清一色", "清一色", Han(6, 5), |hand| hand.suits() == 1 && !hand.has_honours();
    Chinroutou: "Chinroutou", "清老頭", "清老头", Yakuman(1), |hand| hand.only(TERMINALS);
    Chun: "Chun", "役牌 中", "役牌 中", Han(1, 1), |hand| KindSet(hand.triplets).contains(Tile::RED);
    Chuuren: "Chuuren poutou", "九蓮寶燈", "九莲宝灯", Yakuman(1),
        |hand| hand.is_nine_gates() && !hand.won_on_the_extra_tile();
    Daisangen: "Daisangen", "大三元", "大三元", Yakuman(1), |hand| hand.triplets_among(DRAGONS) == 3;
    Daisuushii: "Daisuushii", "大四喜", "大四喜", Yakuman(2), |hand| hand.triplets_among(WINDS) == 4;
    DoubleRiichi: "Double riichi", "兩立直", "两立直", Han(2, 0);
    Haitei: "Haitei", "海底撈月", "海底捞月", Han(1, 1);
    Haku: "Haku", "役牌 白", "役牌 白", Han(1, 1), |hand| KindSet(hand.triplets).contains(Tile::WHITE);
    Hatsu: "Hatsu", "役牌 發", "役牌 发", Han(1, 1), |hand| KindSet(hand.triplets).contains(Tile::GREEN);
    Honitsu: "Honitsu", "混一色", "混一色", Han(3, 2), |hand| hand.suits() == 1 && hand.has_honours();
    Honroutou: "Honroutou", "混老頭", "混老头", Han(2, 2), |hand| hand.only(ORPHANS);
    Houtei: "Houtei", "河底撈魚", "河底捞鱼", Han(1, 1);
    Iipeikou: "Iipeikou", "一盃口", "一杯口", Han(1, 0), |hand| hand.twins == 1;
    Ippatsu: "Ippatsu", "一發", "一发", Han(1, 0);
    Ittsu: "Ittsu", "一氣通貫", "一气通贯", Han(2, 1),
        |hand| [0, 9, 18].iter().any(|suit| hand.sequences >> suit & STRAIGHT == STRAIGHT);
    Junchan: "Junchan", "純全帶么九", "纯全带幺九", Han(3, 2), |hand| hand.is_outside() && !hand.has_honours();
    JunseiChuuren: "Junsei chuuren poutou", "純正九蓮寶燈", "纯正九莲宝灯", Yakuman(2),
        |hand| hand.is_nine_gates() && hand.won_on_the_extra_tile();
    Kokushi: "Kokushi musou", "國士無雙", "国士无双", Yakuman(1),
        |hand| hand.is_thirteen_orphans() && !hand.won_on_the_extra_tile();
    Kokushi13: "Kokushi musou 13-wait", "國士無雙十三面", "国士无双十三面", Yakuman(2),
        |hand| hand.is_thirteen_orphans() && hand.won_on_the_extra_tile();
    MenzenTsumo: "Menzen tsumo", "門前清自摸和", "门前清自摸和", Han(1, 0), |hand| hand.situation.tsumo;
    Pinfu: "Pinfu", "平和", "平和", Han(1, 0),
        |hand| hand.is_all_sequences() && !hand.has_value_pair() && hand.wait == Wait::TwoSided;
    Riichi: "Riichi", "立直", "立直", Han(1, 0);
    Rinshan: "Rinshan kaihou", "嶺上開花", "岭上开花", Han(1, 1);
    RoundWind: "Round wind", "場風", "场风", Han(1, 1), |hand| hand.triplets & hand.round_wind() != 0;
    Ryanpeikou: "Ryanpeikou", "二盃口", "二杯口", Han(3, 0), |hand| hand.twins == 2;
    Ryuuiisou: "Ryuuiisou", "綠一色", "绿一色", Yakuman(1), |hand| hand.only(GREENS);
    Sanankou: "Sanankou", "三暗刻", "三暗刻", Han(2, 2), |hand| hand.concealed_triplets >= 3;
    Sankantsu: "Sankantsu", "三槓子", "三杠子", Han(2, 2), |hand| hand.kans >= 3;
    SanshokuDoujun: "Sanshoku doujun", "三色同順", "三色同顺", Han(2, 1), |hand| in_three_suits(hand.sequences);
    SanshokuDoukou: "Sanshoku doukou", "三色同刻", "三色同刻", Han(2, 2), |hand| in_three_suits(hand.triplets);
    SeatWind: "Seat wind", "自風", "自风", Han(1, 1), |hand| hand.triplets & hand.seat_wind() != 0;
    Shousangen: "Shousangen", "小三元", "小三元", Han(2, 2),
        |hand| hand.pair & DRAGONS != 0 && hand.triplets_among(DRAGONS) == 2;
    Shousuushii: "Shousuushii", "小四喜", "小四喜", Yakuman(1),
        |hand| hand.pair & WINDS != 0 && hand.triplets_among(WINDS) == 3;
    Suuankou: "Suuankou", "四暗刻", "四暗刻", Yakuman(1),
        |hand| hand.concealed_triplets == 4 && hand.wait != Wait::Pair;
    SuuankouTanki: "Suuankou tanki", "四暗刻單騎", "四暗刻单骑", Yakuman(2),
        |hand| hand.concealed_triplets == 4 && hand.wait == Wait::Pair;
    Suukantsu: "Suukantsu", "四槓子", "四杠子", Yakuman(1), |hand| hand.kans == 4;
    Tanyao: "Tanyao", "斷么九", "断幺九", Han(1, 1), |hand| hand.only(!ORPHANS);
    Tenhou: "Tenhou", "天和", "天和", Yakuman(1);
    Toitoi: "Toitoi", "對對和", "对对和", Han(2, 2), |hand| hand.triplets != 0 && hand.sequences == 0;
    Tsuuiisou: "Tsuuiisou", "字一色", "字一色", Yakuman(1), |hand| hand.only(HONOURS);
}

fn in_three_suits(kinds: u64) -> bool {
    kinds & kinds >> 9 & kinds >> 18 & 0x1ff != 0
}
