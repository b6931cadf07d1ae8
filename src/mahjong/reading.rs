//! The ways to split a hand into groups, and to place its winning tile.

use serde::{Deserialize, Serialize};

use super::set::ORPHANS;
use super::{Counts, KINDS, KindSet, Meld, Shape, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Groups { groups: [Meld; 4], pair: Tile },
    SevenPairs,
    ThirteenOrphans,
}

impl Form {
    /// Seven pairs or thirteen orphans, if these are the 14 tiles of one.
    pub fn special(counts: &Counts) -> Option<Self> {
        if counts.iter().filter(|&&count| count == 2).count() == 7 {
            return Some(Self::SevenPairs);
        }
        let fits = |(kind, &count): (usize, &u8)| (count > 0) == (ORPHANS >> kind & 1 == 1);
        (counts.iter().enumerate().all(fits) && counts.iter().sum::<u8>() == 14)
            .then_some(Self::ThirteenOrphans)
    }

    pub fn groups(&self) -> &[Meld] {
        match self {
            Self::Groups { groups, .. } => groups,
            _ => &[],
        }
    }

    pub fn pair(&self) -> Option<Tile> {
        match self {
            Self::Groups { pair, .. } => Some(*pair),
            _ => None,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.groups().iter().all(|group| !group.open)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wait {
    TwoSided,
    Pair,
    Edge,
    Middle,
    Triplet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub form: Form,
    pub winning: Tile,
    /// The index of the group that the winning tile completed; `None` for a pair or a special hand.
    pub place: Option<u8>,
}

impl Reading {
    pub fn wait(&self) -> Wait {
        let Some(group) = self.place.and_then(|at| self.form.groups().get(usize::from(at))) else {
            return Wait::Pair;
        };
        match (group.shape, group.first.number(), self.winning.number()) {
            (Shape::Triplet | Shape::Kan, ..) => Wait::Triplet,
            (_, 1, 3) | (_, 7, 7) => Wait::Edge,
            (_, first, won) if won == first + 1 => Wait::Middle,
            _ => Wait::TwoSided,
        }
    }

    /// From all of a hand's tiles, those in hand before the win, and the calls. The group that the winning
    /// tile completed is never a call.
    pub fn concealed_and_calls(&self, tiles: &[Tile]) -> (Vec<Tile>, Vec<Meld>) {
        let groups = (0..).zip(self.form.groups()).filter(|&(at, _)| self.place != Some(at));
        let calls: Vec<_> =
            groups.map(|(_, &meld)| meld).filter(|meld| meld.open || meld.shape == Shape::Kan).collect();
        let mut left = super::tile::counts(tiles.iter().copied());
        calls
            .iter()
            .flat_map(|meld| meld.tiles())
            .chain([self.winning])
            .for_each(|tile| left[tile.kind()] -= 1);
        (Tile::kinds().flat_map(|tile| vec![tile; left[tile.kind()].into()]).collect(), calls)
    }

    /// A group that a discard completed is not concealed, though the hand stays closed.
    pub fn is_concealed(&self, at: usize, tsumo: bool) -> bool {
        !self.form.groups()[at].open && (tsumo || self.place != Some(at as u8))
    }
}

/// Visits every reading once. `concealed` includes the winning tile.
pub fn for_each(concealed: &Counts, melds: &[Meld], winning: Tile, visit: &mut dyn FnMut(Reading)) {
    if melds.len() > 4 || size(concealed) + 3 * melds.len() != 14 {
        return;
    }
    let free = 4 - melds.len();
    let mut groups = [Meld::new(Shape::Triplet, winning, false); 4];
    groups[free..].copy_from_slice(melds);
    for pair in pair_candidates(concealed) {
        let mut rest = *concealed;
        rest[pair.kind()] -= 2;
        split(&mut rest, 0, &mut groups, 0, &mut |groups| {
            let form = Form::Groups { groups: *groups, pair };
            for (at, group) in groups[..free].iter().enumerate() {
                if group.holds(winning) && !groups[..at].contains(group) {
                    visit(Reading { form, winning, place: Some(at as u8) });
                }
            }
            if pair == winning.plain() {
                visit(Reading { form, winning, place: None });
            }
        });
    }
    if let Some(form) = Form::special(concealed) {
        visit(Reading { form, winning, place: None });
    }
}

/// Whether 2, 5, 8, 11 or 14 concealed tiles complete a hand.
pub fn is_complete(concealed: &Counts) -> bool {
    is_complete_as_groups(concealed) || (size(concealed) == 14 && Form::special(concealed).is_some())
}

/// Whether the tiles are groups and one pair.
pub fn is_complete_as_groups(concealed: &Counts) -> bool {
    let splits = |pair: Tile| {
        let mut rest = *concealed;
        rest[pair.kind()] -= 2;
        // Three equal sequences are also three triplets, so taking triplets first loses nothing.
        (0..KINDS).all(|kind| {
            let sequences = rest[kind] % 3;
            sequences == 0 || take_sequences(&mut rest, kind, sequences)
        })
    };
    pair_candidates(concealed).any(splits)
}

/// The kinds that complete a hand, except those of which it already holds all four.
pub fn waits(concealed: &Counts, melds: &[Meld]) -> KindSet {
    let mut held = *concealed;
    melds.iter().flat_map(|meld| meld.tiles()).for_each(|tile| held[tile.kind()] += 1);
    let completes = |tile: &Tile| {
        let mut hand = *concealed;
        hand[tile.kind()] += 1;
        held[tile.kind()] < 4 && is_complete(&hand)
    };
    Tile::kinds().filter(completes).collect()
}

fn size(counts: &[u8]) -> usize {
    counts.iter().map(|&count| usize::from(count)).sum()
}

/// Groups take tiles from a suit in threes, so the pair lies in the suit that has two over.
fn pair_candidates(counts: &Counts) -> impl Iterator<Item = Tile> {
    let suit = counts.chunks(9).position(|suit| size(suit) % 3 == 2);
    let kinds = suit.map_or(0..0, |suit| 9 * suit..KINDS.min(9 * suit + 9));
    kinds.filter(|&kind| counts[kind] >= 2).map(Tile::of_kind)
}

/// Takes the two higher tiles of `count` sequences that begin at `kind`, if they are there.
fn take_sequences(counts: &mut Counts, kind: usize, count: u8) -> bool {
    let fits = kind < 27 && kind % 9 < 7 && counts[kind + 1] >= count && counts[kind + 2] >= count;
    if fits {
        counts[kind + 1] -= count;
        counts[kind + 2] -= count;
    }
    fits
}

/// Every copy of the lowest kind left begins a sequence, except that three may be a triplet.
fn split(
    counts: &mut Counts,
    from: usize,
    groups: &mut [Meld; 4],
    found: usize,
    visit: &mut impl FnMut(&[Meld; 4]),
) {
    let Some(kind) = (from..KINDS).find(|&kind| counts[kind] > 0) else { return visit(groups) };
    for triplets in (0..=counts[kind] / 3).rev() {
        let sequences = counts[kind] - 3 * triplets;
        let end = found + usize::from(triplets + sequences);
        if end > 4 || (sequences > 0 && !take_sequences(counts, kind, sequences)) {
            continue;
        }
        for (nth, group) in (0..).zip(&mut groups[found..end]) {
            let shape = if nth < triplets { Shape::Triplet } else { Shape::Sequence };
            *group = Meld::new(shape, Tile::of_kind(kind), false);
        }
        split(counts, kind + 1, groups, end, visit);
        if sequences > 0 {
            counts[kind + 1] += sequences;
            counts[kind + 2] += sequences;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::tile::{counts, tiles, write_tiles};
    use crate::random::Rng;

    fn readings(hand: &[Tile]) -> Vec<Reading> {
        let mut found = Vec::new();
        for_each(&counts(hand.iter().copied()), &[], hand[13], &mut |reading| found.push(reading));
        found
    }

    #[test]
    fn finds_each_reading_once() {
        assert_eq!(readings(&tiles("11122233m789p55s3m")).len(), 2);
        let waits: Vec<_> = readings(&tiles("12345m789p789s55s3m")).iter().map(Reading::wait).collect();
        assert_eq!(waits, [Wait::Edge, Wait::TwoSided]);
        assert!(readings(&tiles("112233m445566p77z")).iter().any(|reading| reading.form == Form::SevenPairs));
    }

    #[test]
    fn finds_waits() {
        let waits_of = |text, melds: &[Meld]| write_tiles(waits(&counts(tiles(text)), melds).iter());
        assert_eq!(waits_of("1112345678999p", &[]), "123456789p");
        assert_eq!(waits_of("19m19p19s1234567z", &[]), "19m19p19s1234567z");
        assert_eq!(waits_of("1111m234p567s789s", &[]), "");
        assert_eq!(waits_of("1m234p567s789s", &[Meld::of(&tiles("111m"), true).unwrap()]), "");
    }

    #[test]
    fn agrees_with_another_implementation_on_one_suit_hands() {
        let mut wall: Vec<_> = (0..36).map(|at| Tile::of_kind(at / 4)).collect();
        let mut rng = Rng::new(1);
        for _ in 0..3000 {
            rng.shuffle(&mut wall);
            let hand = counts(wall[..14].iter().copied());
            let distance = xiangting::calculate_replacement_number(&hand, xiangting::PlayerCount::Four);
            assert_eq!(is_complete(&hand), distance.unwrap() == 0, "{hand:?}");
            assert_eq!(is_complete(&hand), !readings(&wall[..14]).is_empty(), "{hand:?}");
        }
    }
}
