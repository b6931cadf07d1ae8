//! Four ways to write a move.

use super::{Kind, Move, Piece, Point, Position, Side};
use crate::i18n::Lang;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// The course's `(i,j)`.
    Points,
    Iccs,
    Wxf,
    Chinese,
}

/// How a piece is told from its twins.
enum Which {
    OnFile,
    /// Of two on one file: 0 is the front.
    OfTwo(usize),
    /// One of three or more soldiers in tandem.
    Soldier {
        from_front: usize,
        overall: usize,
        is_one_of_three: bool,
    },
}

impl Notation {
    pub const ALL: [Self; 4] = [Self::Points, Self::Iccs, Self::Wxf, Self::Chinese];

    /// `lang` picks the script of Chinese notation.
    pub fn write(self, position: &Position, play: Move, lang: Lang) -> String {
        match (self, position.piece(play.from)) {
            (Self::Points, _) => format!("{}→{}", play.from, play.to),
            (Self::Iccs, _) | (_, None) => play.iccs(),
            (Self::Wxf, Some(piece)) => wxf(piece, which(position, piece, play.from), play),
            (Self::Chinese, Some(piece)) => chinese(piece, which(position, piece, play.from), play, lang),
        }
    }
}

/// Each side counts the files 1-9 from its own right.
pub fn file(side: Side, point: Point) -> usize {
    (if side == Side::Red { 9 - point.column() } else { point.column() + 1 }) as usize
}

/// 1-9 in Chinese notation.
pub fn numeral(side: Side, number: usize) -> char {
    nth(["一二三四五六七八九", "１２３４５６７８９"][side as usize], number - 1)
}

fn which(position: &Position, piece: Piece, from: Point) -> Which {
    let twins = position.setup().points_of(piece);
    let on_file = |point: Point| twins.iter().filter(|twin| twin.column() == point.column()).count();
    if on_file(from) == 1 || matches!(piece.kind, Kind::Advisor | Kind::Elephant) {
        return Which::OnFile;
    }
    let order = |point: Point| (file(piece.side, point), -point.rank(piece.side));
    let tandems: Vec<_> = twins.iter().filter(|twin| on_file(**twin) > 1).collect();
    let earlier = || tandems.iter().filter(|twin| order(***twin) < order(from));
    let from_front = earlier().filter(|twin| twin.column() == from.column()).count();
    match tandems.len() {
        2 => Which::OfTwo(from_front),
        count => Which::Soldier { from_front, overall: earlier().count(), is_one_of_three: count == 3 },
    }
}

/// 0 forward, 1 back or 2 sideways, and the number that follows.
pub(super) fn travel(side: Side, play: Move) -> (usize, usize) {
    let (rows, columns) = play.span();
    let direction = if rows == 0 { 2 } else { usize::from(rows * side.forward() < 0) };
    (direction, if columns == 0 { rows.unsigned_abs() as usize } else { file(side, play.to) })
}

fn wxf(piece: Piece, which: Which, play: Move) -> String {
    let (letter, file) = (piece.kind.wxf_letter(), file(piece.side, play.from));
    let (direction, number) = travel(piece.side, play);
    let name = match which {
        Which::OnFile => format!("{letter}{file}"),
        Which::OfTwo(place) => format!("{letter}{}", nth("+-", place)),
        Which::Soldier { from_front, .. } => format!("{}{file}", from_front + 1),
    };
    format!("{name}{}{number}", nth("+-=", direction))
}

fn chinese(piece: Piece, which: Which, play: Move, lang: Lang) -> String {
    let (places, directions) =
        if lang == Lang::Hans { ("前中后", "进退平") } else { ("前中後", "進退平") };
    let (direction, number) = travel(piece.side, play);
    let character = piece.character(lang);
    let [first, second] = match which {
        Which::OnFile => [character, numeral(piece.side, file(piece.side, play.from))],
        Which::OfTwo(place) => [nth(places, 2 * place), character],
        Which::Soldier { from_front, is_one_of_three: true, .. } => [nth(places, from_front), character],
        Which::Soldier { overall, .. } => [numeral(Side::Red, overall + 1), character],
    };
    [first, second, nth(directions, direction), numeral(piece.side, number)].iter().collect()
}

fn nth(signs: &str, index: usize) -> char {
    signs.chars().nth(index).unwrap_or('?')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::testing::for_all;
    use crate::xiangqi::Setup;
    use crate::xiangqi::tests::{play, position};

    #[test]
    fn writes_every_kind_of_tandem() {
        let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";
        for (fen, moves) in [
            (start, "h2e2 C2=5 炮二平五 h0g2 H2+3 傌二進三 a0a1 R9+1 俥九進一 h9g7 H8+7 馬８進７"),
            ("3k5/9/9/9/R8/9/9/R8/9/4K4", "a5e5 R+=5 前俥平五 a2a3 R-+1 後俥進一"),
            ("3k5/9/1c7/9/9/9/1c7/9/9/4K4", "b3b5 C+-2 前砲退２ b7e7 C-=5 後砲平５"),
            ("3k5/9/9/9/9/9/9/3A5/9/3AK4", "d0e1 A6+5 仕六進五 d2e1 A6-5 仕六退五"),
            (
                "3k5/9/2P6/2P6/2P5P/9/9/9/9/4K4",
                "c7c8 17+1 前兵進一 c6d6 27=6 中兵平六 c5b5 37=8 後兵平八 i5i6 P1+1 兵一進一",
            ),
            ("3k5/2P6/2P6/2P6/2P6/9/9/9/9/4K4", "c8c9 17+1 一兵進一 c6d6 37=6 三兵平六"),
            (
                "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4",
                "g7g8 13+1 一兵進一 g6f6 23=4 二兵平四 c7c8 17+1 三兵進一 c6d6 27=6 四兵平六",
            ),
        ] {
            for case in moves.split(' ').collect::<Vec<_>>().chunks(3) {
                let written = [Notation::Iccs, Notation::Wxf, Notation::Chinese]
                    .map(|notation| notation.write(&position(fen), play(case[0]), Lang::Hant));
                assert_eq!(written, case);
            }
        }
    }

    #[test]
    fn no_two_moves_share_a_name() {
        for_all(100, 0..u64::MAX, |seed| {
            let position = Position::new(&Setup::random(&mut Rng::new(seed), 30)).unwrap();
            for notation in Notation::ALL {
                let moves = position.moves().into_iter();
                let names: std::collections::BTreeSet<_> =
                    moves.map(|play| notation.write(&position, play, Lang::Hans)).collect();
                assert_eq!(names.len(), position.moves().len());
            }
        });
    }
}
