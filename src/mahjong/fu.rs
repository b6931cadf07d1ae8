//! Fu, the minor points of a reading.

use super::yaku::Facts;
use super::{Form, Meld, Shape, Tile, Wait, Yaku};

/// What earned some fu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    SevenPairs,
    Winning,
    ClosedRon,
    Tsumo,
    Wait(Wait),
    Pair(Tile),
    Group { meld: Meld, concealed: bool },
    OpenMinimum,
    Rounding,
}

/// The total. Each part that is worth anything goes to `line`.
pub fn count(hand: &Facts, mut line: impl FnMut(Source, u8)) -> u8 {
    let mut total = 0;
    let mut add = |source, fu: u8| {
        if fu > 0 {
            line(source, fu);
        }
        total += fu;
        total
    };
    let Form::Groups { groups, pair } = hand.reading.form else { return add(Source::SevenPairs, 25) };
    let situation = hand.situation;
    add(Source::Winning, 20);
    add(Source::ClosedRon, 10 * u8::from(hand.closed && !situation.tsumo));
    add(Source::Tsumo, 2 * u8::from(situation.tsumo && !Yaku::Pinfu.holds(hand)));
    add(Source::Wait(hand.wait), 2 * u8::from(matches!(hand.wait, Wait::Edge | Wait::Middle | Wait::Pair)));
    for (at, meld) in groups.into_iter().enumerate().filter(|(_, meld)| meld.shape != Shape::Sequence) {
        let concealed = hand.reading.is_concealed(at, situation.tsumo);
        let doublings =
            u8::from(meld.first.is_orphan()) + u8::from(concealed) + 2 * u8::from(meld.shape == Shape::Kan);
        add(Source::Group { meld, concealed }, 2 << doublings);
    }
    let honours = [pair.is_dragon(), pair == situation.seat.tile(), pair == situation.round.tile()];
    match add(Source::Pair(pair), 2 * honours.into_iter().map(u8::from).sum::<u8>()) {
        20 if !hand.closed => add(Source::OpenMinimum, 10),
        sum => add(Source::Rounding, sum.next_multiple_of(10) - sum),
    }
}
