//! A hand's words and tiles in Chinese, and what each is in the notation. Chinese needs no spaces, so one
//! typed word may hold many terms.

use super::tile::{Suit, Tile, Wind, write_tiles};

/// Each Traditional character or variant, and then the Simplified one that the tables use.
const SIMPLIFIED: &str = "榮荣銃铳點点槓杠風风門门場场莊庄親亲寶宝裏里裡里託托兩两雙双發发撈捞魚鱼嶺岭開开搶抢槍枪\
                          認认滿满萬万條条餅饼東东紅红財财胡和糊和";

const KEYWORDS: [(&str, &str); 23] = [
    ("tsumo", "自摸 自摸和"),
    ("ron", "荣 荣和 食和 点和 放铳 出铳 点炮 放炮 放枪"),
    ("chi", "吃 上"),
    ("pon", "碰"),
    ("kan", "杠 明杠 大明杠 小明杠 加杠"),
    ("ankan", "暗杠"),
    ("seat", "自风 门风 座风"),
    ("seat E", "庄家 亲家"),
    ("round", "场风 圈风"),
    ("dora", "宝牌 表宝牌 宝牌指示牌 指示牌 朵拉"),
    ("ura", "里宝 里宝牌 里宝牌指示牌 里宝指示牌 里指示牌 里朵拉"),
    ("honba", "本场 本场数 本场棒"),
    ("sticks", "立直棒 根立直棒 支立直棒 供托 场供"),
    ("riichi", "立直"),
    ("double-riichi", "两立直 双立直 双重立直 w立直"),
    ("ippatsu", "一发"),
    ("haitei", "海底 海底捞月 海底摸月"),
    ("houtei", "河底 河底捞鱼 河底摸鱼"),
    ("rinshan", "岭上 岭上开花 杠上开花 杠上花"),
    ("chankan", "抢杠 抢杠和 枪杠"),
    ("tenhou", "天和"),
    ("chiihou", "地和"),
    ("double-yakuman", "双倍役满 两倍役满 承认双倍役满"),
];

const SUITS: [&str; 4] = ["m 万", "p 筒 饼", "s 索 条", "z"];
const HONOURS: [&str; 7] = ["东 东风", "南 南风", "西 西风", "北 北风", "白 白板", "发 发财 青发", "中 红中"];
const NUMERALS: &str = "零一二三四五六七八九";

/// The form of a folded character that [`term`] takes.
pub fn plain(typed: char) -> char {
    let mut pairs = SIMPLIFIED.chars();
    let simplified = std::iter::from_fn(|| pairs.next().zip(pairs.next())).find(|(other, _)| *other == typed);
    simplified.map_or(typed.to_ascii_lowercase(), |(_, simplified)| simplified)
}

/// The first term of `text` in the notation, which may be two words, and the text after it.
pub fn term(text: &str) -> Option<(String, &str)> {
    keyword(text).or_else(|| tiles(text)).or_else(|| count(text)).or_else(|| {
        let rest = text.trim_start_matches(|next: char| next.is_ascii_alphabetic() || next == '-');
        (rest != text).then(|| (text[..text.len() - rest.len()].to_owned(), rest))
    })
}

/// Which of `lists` has the longest name that `text` begins with, and the text after that name.
fn longest<'a>(lists: &[&str], text: &'a str) -> Option<(usize, &'a str)> {
    let names = lists.iter().enumerate().flat_map(|(at, list)| list.split(' ').map(move |name| (at, name)));
    names.filter_map(|(at, name)| Some((at, text.strip_prefix(name)?))).min_by_key(|(_, rest)| rest.len())
}

fn keyword(text: &str) -> Option<(String, &str)> {
    let listed = longest(&KEYWORDS.map(|(_, names)| names), text);
    listed.map(|(at, rest)| (KEYWORDS[at].0.to_owned(), rest)).or_else(|| wind_in_place(text))
}

/// 南家, 東場, 東風圈 or 南二局. In 東場風南, the 東 ends the term before.
fn wind_in_place(text: &str) -> Option<(String, &str)> {
    let (wind, rest) = longest(&HONOURS[..4], text)?;
    let after_number = count(rest).and_then(|(_, rest)| rest.strip_prefix('局'));
    let round = rest
        .strip_prefix(['场', '圈'])
        .filter(|_| longest(&KEYWORDS.map(|(_, names)| names), rest).is_none());
    let (word, rest) = match (rest.strip_prefix('家'), round.or(after_number)) {
        (Some(rest), _) => ("seat", rest),
        (None, rest) => ("round", rest?),
    };
    Some((format!("{word} {}", Wind::ALL[wind].letter()), rest))
}

fn tiles(mut text: &str) -> Option<(String, &str)> {
    let mut tiles = Vec::new();
    while let Some((run, rest)) = keyword(text).is_none().then(|| run_of_tiles(text)).flatten() {
        tiles.extend(run);
        text = rest;
    }
    (!tiles.is_empty()).then(|| (write_tiles(tiles), text))
}

/// One honour, or numbers and then their suit.
fn run_of_tiles(mut text: &str) -> Option<(Vec<Tile>, &str)> {
    if let Some((honour, rest)) = longest(&HONOURS, text) {
        return Some((vec![Tile::new(Suit::Honour, honour as u8 + 1)?], rest));
    }
    let mut numbers = Vec::new();
    let red_five = |text| longest(&["赤五 赤5 红五 红5"], text).map(|(_, rest)| (0, rest));
    while let Some((number, rest)) = red_five(text).or_else(|| digit(text)) {
        numbers.push(number);
        text = rest;
    }
    let (suit, rest) = longest(&SUITS, text).filter(|_| !numbers.is_empty())?;
    Some((numbers.into_iter().map(|number| Tile::new(Suit::ALL[suit], number)).collect::<Option<_>>()?, rest))
}

fn digit(text: &str) -> Option<(u8, &str)> {
    let first = text.chars().next()?;
    let value = first
        .to_digit(10)
        .map(|value| value as usize)
        .or(NUMERALS.chars().position(|numeral| numeral == first))?;
    Some((value as u8, &text[first.len_utf8()..]))
}

/// Digits, 兩, or numerals up to 九十九.
fn count(text: &str) -> Option<(String, &str)> {
    let rest = text.trim_start_matches(|next: char| next.is_ascii_digit());
    if rest != text {
        return Some((text[..text.len() - rest.len()].to_owned(), rest));
    }
    let first = digit(text).or_else(|| Some((2, text.strip_prefix('两')?)));
    let (value, rest) = match first.map_or(text, |(_, rest)| rest).strip_prefix('十') {
        Some(rest) => {
            let (units, rest) = digit(rest).filter(|_| keyword(rest).is_none()).unwrap_or((0, rest));
            (10 * first.map_or(1, |(tens, _)| tens) + units, rest)
        }
        None => first?,
    };
    Some((value.to_string(), rest))
}
