//! Random winning hands. Chance alone gives few yaku, so most are built round a theme.

use super::set::{DRAGONS, GREENS, HONOURS, ORPHANS, SUITS, WINDS};
use super::{Form, KindSet, Meld, Reading, Shape, Tile, tile};
use crate::random::Rng;

/// A reading, and all its tiles in order of groups. None is red.
pub fn winning_hand(rng: &mut Rng) -> (Reading, Vec<Tile>) {
    let theme = rng.below(24);
    loop {
        let (form, tiles) = attempt(theme, rng);
        let counts = tile::counts(tiles.iter().copied());
        let is_possible = match form {
            Form::Groups { .. } => counts.iter().all(|&count| count <= 4),
            special => Form::special(&counts) == Some(special),
        };
        if is_possible {
            let at = rng.below(5);
            let group = form.groups().get(at).filter(|group| !group.open && group.shape != Shape::Kan);
            let choices: Vec<_> = match (group, form.pair()) {
                (Some(group), _) => group.tiles().collect(),
                (None, Some(pair)) => vec![pair],
                (None, None) => tiles.clone(),
            };
            return (Reading { form, winning: *rng.pick(&choices), place: group.map(|_| at as u8) }, tiles);
        }
    }
}

fn one_of(kinds: u64, rng: &mut Rng) -> Tile {
    *rng.pick(&KindSet(kinds).iter().collect::<Vec<_>>())
}

fn attempt(theme: usize, rng: &mut Rng) -> (Form, Vec<Tile>) {
    let suit = rng.below(3);
    let allowed = match theme {
        0..=2 => !ORPHANS,
        3 | 4 => SUITS[suit] | HONOURS,
        5 => SUITS[suit],
        6 => *rng.pick(&[ORPHANS, ORPHANS, HONOURS, GREENS]),
        7 | 8 => {
            let mut pairs: Vec<_> = (0..7).flat_map(|_| [one_of(!0, rng); 2]).collect();
            pairs.sort_unstable();
            return (Form::SevenPairs, pairs);
        }
        9 => return (Form::ThirteenOrphans, KindSet(ORPHANS).iter().chain([one_of(ORPHANS, rng)]).collect()),
        _ => !0,
    };
    let (low, has_calls) = (rng.below(7), rng.one_in(3));
    let groups = [0, 1, 2, 3].map(|at| {
        let sequence = |kind| (Shape::Sequence, Tile::of_kind(kind));
        let (shape, first) = match (theme, at) {
            (10 | 11, 0..3) => sequence(9 * at + low),
            (12 | 13, 0..3) => sequence(9 * suit + 3 * at),
            (14 | 15, 0..2) => sequence(9 * suit + low),
            (16, 0..3) => sequence(9 * rng.below(3) + 6 * rng.below(2)),
            (16, _) => (Shape::Triplet, one_of(ORPHANS, rng)),
            (17, 0..2) => (Shape::Triplet, one_of(DRAGONS, rng)),
            (18, 0) => (Shape::Triplet, one_of(WINDS, rng)),
            (19, _) => (Shape::Triplet, one_of(allowed, rng)),
            _ => {
                let first = one_of(allowed, rng);
                let allows = |steps| first.shifted(steps).is_some_and(|tile| KindSet(allowed).contains(tile));
                (
                    if allows(1) && allows(2) && !rng.one_in(8) { Shape::Sequence } else { Shape::Triplet },
                    first,
                )
            }
        };
        let shape = if shape == Shape::Triplet && rng.one_in(7) { Shape::Kan } else { shape };
        Meld::new(shape, first, has_calls && rng.one_in(2))
    });
    let pair = one_of(if theme == 16 { ORPHANS } else { allowed }, rng);
    (Form::Groups { groups, pair }, groups.iter().flat_map(|group| group.tiles()).chain([pair; 2]).collect())
}
