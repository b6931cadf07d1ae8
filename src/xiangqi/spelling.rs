//! Reads a move in ICCS, WXF or Chinese notation, by finding the legal moves that it could name.

use super::notation::{file, travel};
use super::{Move, Notation, Piece, Position, Side};
use crate::i18n::Lang;
use crate::input::fold_char;

/// Each sign of WXF, and then what else stands for it. Front, middle and rear borrow `+`, `=` and `-`.
const SIGNS: [&str; 19] = [
    "K帥帅將将",
    "A仕士",
    "EB相象",
    "HN傌馬马",
    "R俥車车",
    "C炮砲包",
    "P兵卒",
    "+進进前",
    "-退後后",
    "=.平中",
    "1一",
    "2二",
    "3三",
    "4四",
    "5五",
    "6六",
    "7七",
    "8八",
    "9九",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Iccs(Move),
    /// Four signs. Chinese notation also tells the side: Red writes 一 to 九, and Black digits.
    Relative([char; 4], Option<Side>),
}

impl Spelling {
    /// Takes folded text. Marks such as `!` may follow the move.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(['!', '?', '+', '#']);
        if text.len() > 4 * 3 {
            return None;
        } else if let Some(play) = Move::from_iccs(&text.replacen('-', "", 1)) {
            return Some(Self::Iccs(play));
        }
        let signs @ [_, _, '+' | '-' | '=', '1'..='9'] = signs(text)? else { return None };
        let side = if text.ends_with(|last: char| last.is_ascii()) { Side::Black } else { Side::Red };
        Some(Self::Relative(signs, (!text.is_ascii()).then_some(side)))
    }

    /// The legal moves that it may stand for.
    pub fn moves(self, position: &Position) -> Vec<Move> {
        let fits = |play: &Move| match self {
            Self::Iccs(named) => named == *play,
            Self::Relative([first, second, direction, number], side) => {
                let (way, far) = travel(position.mover(), *play);
                side.is_none_or(|side| side == position.mover())
                    && [direction, number] == [['+', '-', '='][way], digit(far)]
                    && position.piece(play.from).is_some_and(|piece| {
                        names(position, piece, *play, side.is_some()).contains(&[first, second])
                    })
            }
        };
        position.moves().into_iter().filter(fits).collect()
    }
}

fn signs(text: &str) -> Option<[char; 4]> {
    let sign = |typed: char| {
        let typed = fold_char(typed)?.to_ascii_uppercase();
        SIGNS.iter().find(|signs| signs.contains(typed))?.chars().next()
    };
    text.chars().map(sign).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Every way to say which piece moves: as we write it, by its file alone, or by its place on that file.
fn names(position: &Position, piece: Piece, play: Move, is_chinese: bool) -> Vec<[char; 2]> {
    let notation = if is_chinese { Notation::Chinese } else { Notation::Wxf };
    let written =
        signs(&notation.write(position, play, Lang::Hans)).map(|[first, second, ..]| [first, second]);
    let (letter, file) = (piece.kind.wxf_letter(), digit(file(piece.side, play.from)));
    let twins = position.setup().points_of(piece);
    let has_twin = |way: i32| {
        let ahead = |row: i32| (row - play.from.row()) * piece.side.forward();
        twins.iter().any(|twin| twin.column() == play.from.column() && ahead(twin.row()).signum() == way)
    };
    let place = match (has_twin(1), has_twin(-1)) {
        (false, false) => None,
        (false, true) => Some('+'),
        (true, false) => Some('-'),
        (true, true) => Some('='),
    };
    let by_place = place.into_iter().flat_map(|place| [[place, letter], [letter, place], [place, file]]);
    written.into_iter().chain([[letter, file]]).chain(by_place).collect()
}

fn digit(number: usize) -> char {
    char::from(b'0' + number as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::fold;
    use crate::random::Rng;
    use crate::testing::for_all;
    use crate::xiangqi::Setup;
    use crate::xiangqi::tests::position;

    fn named(position: &Position, text: &str) -> String {
        let moves = Spelling::read(&fold(text)).unwrap().moves(position);
        let mut names: Vec<_> = moves.into_iter().map(Move::iccs).collect();
        names.sort();
        names.join(" ")
    }

    #[test]
    fn whatever_we_write_is_read_back() {
        for_all(40, 0..u64::MAX, |seed| {
            let setup = Setup::random(&mut Rng::new(seed), 30);
            let position = Position::new(&setup).unwrap();
            for play in position.moves() {
                let notations = [Notation::Iccs, Notation::Wxf, Notation::Chinese];
                for (notation, lang) in
                    notations.into_iter().zip([Lang::En, Lang::En, Lang::ALL[seed as usize % 3]])
                {
                    assert_eq!(named(&position, &notation.write(&position, play, lang)), play.iccs());
                }
            }
        });
    }

    #[test]
    fn other_spellings_are_read_and_an_unclear_one_names_both_moves() {
        let tandems = position("3k5/9/2P3P2/2P3P2/R8/9/9/R8/9/4K4");
        for (text, moves) in [
            ("A5-E5", "a5e5"),
            ("+R=5", "a5e5"),
            ("r-.5!", "a2e2"),
            ("后车平五", "a2e2"),
            ("前七進一", "c7c8"),
            ("車九進四", "a5a9"),
            ("車九平五", "a2e2 a5e5"),
            ("前兵進一", "c7c8 g7g8"),
            ("前車平５", ""),
        ] {
            assert_eq!(named(&tandems, text), moves, "{text}");
        }
    }
}
