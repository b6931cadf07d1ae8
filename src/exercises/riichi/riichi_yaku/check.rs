//! How a program is checked. Chance alone gives almost no yaku, so each hand is built round a theme.

use super::RiichiYaku;
use super::spelling::AnySpelling;
use crate::check::Range;
use crate::check::rows::{self, Rows, all_within};
use crate::check::simplify::{sorted, with};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const DUTY: Phrase = phrase!(
    "For an unreasonable hand, any stop without a score is accepted.",
    "遇到不合理的手牌時，只要不印出番數就結束，都算正確。",
    "遇到不合理的手牌时，只要不输出番数就结束，都算正确。",
);

pub const CHECK: Check = Check::judged::<RiichiYaku, Hands, AnySpelling>(
    super::guide::GUIDE.input_format,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_clues("the score is|yakuman|unreasonable|meld|triplets|hw0405|mahjong")
.with_duty(DUTY)
.with_fine_print(super::fine_print::FINE_PRINT)
.with_signs(super::signs::SIGNS);

#[derive(Default)]
struct Hands;

const EAST: i64 = 28;
const WHITE: i64 = 32;
const ORPHANS: [i64; 13] = [1, 9, 10, 18, 19, 27, 28, 29, 30, 31, 32, 33, 34];
const GREENS: [i64; 6] = [11, 12, 13, 15, 17, 33];

#[derive(Clone, Default)]
struct Hand {
    /// Four with their open flags, or one of fourteen tiles with no pair.
    melds: Vec<(Vec<i64>, i64)>,
    pair: Vec<i64>,
    winner: i64,
    winds: [i64; 2],
}

impl Hand {
    fn rows(&self) -> Rows {
        let mut rows = Rows::new();
        for (tiles, open) in &self.melds {
            rows.push([tiles, &[0][..]].concat());
            rows.extend((self.melds.len() > 1).then(|| vec![*open]));
        }
        rows.extend((self.melds.len() > 1).then(|| self.pair.clone()));
        rows.extend([self.winner, self.winds[0], self.winds[1]].map(|number| vec![number]));
        rows
    }

    /// Only hands typed to the end: a program that meets the end of input may loop for ever, and a
    /// student at a keyboard never meets it.
    fn of(rows: &Rows) -> Option<Self> {
        let (body, [winner, seat, round]) = rows.split_last_chunk()?;
        let tiles =
            |row: &[i64]| row.strip_suffix(&[0]).filter(|tiles| !tiles.contains(&0)).map(<[_]>::to_vec);
        let (melds, pair) = match body {
            [all] if all.len() == 15 => (vec![(tiles(all)?, 0)], Vec::new()),
            [melds @ .., pair]
                if melds.len() == 8 && pair.len() == 2 && melds.iter().all(|row| row.len() <= 6) =>
            {
                let meld = |two: &[Vec<i64>]| Some((tiles(&two[0])?, *two[1].first()?));
                (melds.chunks(2).map(meld).collect::<Option<_>>()?, pair.clone())
            }
            _ => return None,
        };
        Some(Self { melds, pair, winner: *winner.first()?, winds: [*seat.first()?, *round.first()?] })
    }

    fn tiles(&self) -> Vec<i64> {
        self.melds.iter().flat_map(|(tiles, _)| tiles).chain(&self.pair).copied().collect()
    }

    /// Those that may win: a kan's may not.
    fn loose_tiles(&self) -> Vec<i64> {
        let melds = self.melds.iter().filter(|(tiles, _)| tiles.len() != 4);
        self.pair.iter().chain(melds.flat_map(|(tiles, _)| tiles)).copied().collect()
    }

    fn edited(&self, edit: impl FnOnce(&mut Self)) -> Rows {
        let mut hand = self.clone();
        edit(&mut hand);
        let loose = hand.loose_tiles();
        if self.loose_tiles().contains(&self.winner) && !loose.contains(&hand.winner) {
            hand.winner = loose[0];
        }
        hand.rows()
    }
}

impl Range for Hands {
    type Input = Rows;

    fn write(&self, rows: &Rows) -> String {
        rows::write(rows)
    }

    /// However the numbers are split into lines, as `scanf` takes them.
    fn read(&self, text: &str) -> Option<Rows> {
        let numbers = rows::read(text)?.concat();
        let (mut rest, last) = numbers.split_last_chunk::<3>()?;
        let mut rows = Rows::new();
        while rows.len() < 8 && !rest.is_empty() {
            let meld = rest.split_off(..=rest.iter().position(|number| *number == 0)?)?;
            rows.extend([Some(meld), rest.split_off(..1)].into_iter().flatten().map(<[_]>::to_vec));
        }
        rows.extend((!rest.is_empty()).then(|| rest.to_vec()));
        Some([rows, last.map(|number| vec![number]).into()].concat())
    }

    fn admits(&self, rows: &Rows) -> bool {
        all_within(rows, -1..=35) && Hand::of(rows).is_some_and(|hand| hand.rows() == *rows)
    }

    fn corners(&self) -> Vec<Rows> {
        let hands = [
            "1 9 32 10 18 19 27 29 30 31 33 34 28 32 0,32,0,0",
            "1 9 32 10 18 19 27 29 30 31 33 34 28 32 0,1,0,0",
            "1 2 3 0,0,4 5 6 0,0,11 12 13 0,0,25 26 27 0,0,20 20,3,0,0",
            "1 2 3 0,0,4 5 6 0,0,11 12 13 0,0,25 26 27 0,0,20 20,25,0,0",
            "1 2 3 0,0,3 4 5 0,0,11 12 13 0,0,25 26 27 0,0,30 30,3,0,1",
            "1 2 3 0,0,1 2 3 0,0,1 2 3 0,0,1 2 3 0,0,9 9,1,0,0",
            "1 1 1 0,0,2 3 4 0,0,6 7 8 0,0,9 9 9 0,0,5 5,5,0,0",
            "1 1 1 0,0,2 3 4 0,0,6 7 8 0,0,9 9 9 0,0,5 5,2,0,0",
            "1 1 1 1 0,0,2 3 4 0,0,6 7 8 0,0,9 9 9 0,0,5 5,5,0,0",
            "28 28 28 28 0,0,29 29 29 29 0,0,30 30 30 30 0,0,31 31 31 31 0,0,32 32,32,0,0",
            "2 2 2 2 0,0,3 3 3 3 0,0,4 4 4 4 0,0,5 5 5 0,1,6 6,6,0,0",
            "28 28 29 29 30 30 31 31 32 32 33 33 34 34 0,34,3,3",
            "1 1 2 2 3 3 4 4 5 5 6 6 7 7 0,7,0,0",
            "1 1 1 1 3 3 4 4 5 5 6 6 7 7 0,7,0,0",
            "8 9 10 0,0,1 2 3 0,0,4 5 6 0,0,11 12 13 0,0,20 20,20,0,0",
            "28 29 30 0,0,1 2 3 0,0,4 5 6 0,0,11 12 13 0,0,20 20,20,0,0",
            "1 1 1 0,0,1 2 3 0,0,1 2 3 0,0,11 12 13 0,0,20 20,20,0,0",
            "5 5 5 5 0,0,1 2 3 0,0,7 8 9 0,0,11 12 13 0,0,20 20,5,0,0",
        ];
        hands.iter().filter_map(|hand| self.read(&hand.replace(',', "\n"))).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let is_possible = |hand: &Hand| {
            let tiles = hand.tiles();
            tiles.iter().all(|tile| tiles.iter().filter(|other| *other == tile).count() <= 4)
        };
        let theme = rng.below(20);
        let mut hand = std::iter::repeat_with(|| themed(theme, rng)).find(is_possible)?;
        rng.shuffle(&mut hand.melds);
        if rng.one_in(3) {
            hand.melds.iter_mut().for_each(|(tiles, _)| rng.shuffle(tiles));
        }
        hand.winner = if rng.one_in(5) { hand.loose_tiles()[0] } else { *rng.pick(&hand.loose_tiles()) };
        hand.winds = [rng.range(0..=3), rng.range(0..=3)];
        if rng.one_in(10) {
            spoil(&mut hand, rng);
        }
        Some(hand.rows())
    }

    fn random_count(&self) -> usize {
        800
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let Some(hand) = Hand::of(rows) else { return Vec::new() };
        let mut found = Vec::new();
        for at in 0..2 {
            found.extend((0..hand.winds[at]).map(|wind| hand.edited(|hand| hand.winds[at] = wind)));
        }
        for (at, (tiles, open)) in hand.melds.iter().enumerate() {
            found.extend((0..*open).map(|open| hand.edited(|hand| hand.melds[at].1 = open)));
            found.extend(
                plainer_melds(tiles).into_iter().map(|tiles| hand.edited(|hand| hand.melds[at].0 = tiles)),
            );
        }
        let highest = hand.pair.iter().copied().max().unwrap_or_default();
        found.extend((1..highest).map(|tile| hand.edited(|hand| hand.pair = vec![tile; 2])));
        found.extend((1..hand.winner).map(|winner| Hand { winner, ..hand.clone() }.rows()));
        found.extend(sorted(&hand.melds).into_iter().map(|melds| hand.edited(|hand| hand.melds = melds)));
        found
    }

    fn is_error(&self, _: &Rows, expected: &str) -> bool {
        expected.contains("Unreasonable")
    }

    fn gives_answer(&self, output: &str) -> bool {
        let output = output.to_ascii_lowercase();
        ["han)", "yaku"].iter().any(|score| output.contains(score))
            || (output.contains("total") && !output.contains("unreasonable"))
    }
}

fn run(first: i64) -> Vec<i64> {
    vec![first, first + 1, first + 2]
}

fn starts_run(tile: i64) -> bool {
    tile < EAST && (tile - 1) % 9 < 7
}

/// Sorted; or a shorter or lower meld; or, of fourteen tiles, with one kind of tile lower.
fn plainer_melds(tiles: &[i64]) -> Vec<Vec<i64>> {
    let mut found = sorted(tiles);
    if tiles.len() == 14 {
        let lower = |old: i64, new| tiles.iter().map(|tile| if *tile == old { new } else { *tile }).collect();
        found.extend(tiles.iter().flat_map(|old| (1..*old).map(|new| lower(*old, new))));
    } else {
        let melds = (1..=34).flat_map(|tile| {
            [vec![tile; 3], vec![tile; 4]].into_iter().chain(starts_run(tile).then(|| run(tile)))
        });
        found.extend(melds.filter(|meld| (meld.len(), &meld[..]) < (tiles.len(), tiles)));
    }
    found
}

fn themed(theme: usize, rng: &mut Rng) -> Hand {
    let (suit, rank) = (9 * rng.range(0..=2), rng.range(1..=7));
    let honours = EAST..=34;
    let mut pool: Vec<i64> = match rng.below(10) {
        0 => (suit + 1..=suit + 9).collect(),
        1 => (suit + 1..=suit + 9).chain(honours).collect(),
        2 => (1..=34).filter(|tile| !ORPHANS.contains(tile)).collect(),
        3 => ORPHANS.to_vec(),
        _ => (1..=34).collect(),
    };
    let triplets = |tiles: &[i64]| tiles.iter().map(|tile| vec![*tile; 3]).collect::<Vec<_>>();
    let mut winds = [EAST, EAST + 1, EAST + 2, EAST + 3];
    let mut dragons = [WHITE, WHITE + 1, WHITE + 2];
    rng.shuffle(&mut winds);
    rng.shuffle(&mut dragons);
    let outside = [1, 7, 10, 16, 19, 25];
    let (mut melds, mut pair) = (Vec::new(), None);
    match theme {
        0 => {
            rng.shuffle(&mut pool);
            return fourteen(pool[..7].iter().flat_map(|tile| [*tile; 2]).collect());
        }
        1 if rng.one_in(3) => return fourteen([*rng.pick(&ORPHANS)].into_iter().chain(ORPHANS).collect()),
        1 => {
            // Nine gates, by two of its groupings.
            let [first, second, eyes] = rng.pick(&[[2, 6, 5], [3, 6, 2]]).map(|rank| suit + rank);
            (melds, pair) = (vec![vec![suit + 1; 3], run(first), run(second), vec![suit + 9; 3]], Some(eyes));
        }
        2 => melds = [0, 9, 18].map(|suit| run(suit + rank)).to_vec(),
        3 => melds = triplets(&[0, 9, 18].map(|suit| suit + rank + 2 * (rank % 2))),
        4 => melds = [1, 4, 7].map(|rank| run(suit + rank)).to_vec(),
        5 => melds = vec![run(suit + rank); 2 + rng.below(2)],
        6 => {
            melds =
                [vec![run(suit + rank); 2], vec![run(9 * rng.range(0..=2) + rng.range(1..=7)); 2]].concat()
        }
        7 => (melds, pair) = (triplets(&dragons[..2 + rng.below(2)]), rng.one_in(2).then_some(dragons[2])),
        8 => (melds, pair) = (triplets(&winds[..2 + rng.below(3)]), rng.one_in(2).then_some(winds[3])),
        9 => pool = [&GREENS[..], &ORPHANS[..6], &ORPHANS[6..]][rng.below(3)].to_vec(),
        10 | 11 => {
            melds = (0..=rng.below(4)).map(|_| run(*rng.pick(&outside))).collect();
            pool = ORPHANS[..if theme == 10 { 6 } else { 13 }].to_vec();
        }
        _ => {}
    }
    // A near miss: the theme, less one meld.
    if rng.one_in(8) {
        melds.pop();
    }
    let runs: Vec<_> = pool
        .iter()
        .copied()
        .filter(|tile| starts_run(*tile) && run(*tile).iter().all(|tile| pool.contains(tile)))
        .collect();
    let runs_in_four = if theme >= 17 { 4 } else { rng.below(5) };
    while melds.len() < 4 {
        let is_run = !runs.is_empty() && rng.below(4) < runs_in_four;
        melds.push(if is_run { run(*rng.pick(&runs)) } else { vec![*rng.pick(&pool); 3] });
    }
    let (kans_in_four, open_in_four) = (*rng.pick(&[0, 0, 0, 1, 1, 3]), *rng.pick(&[0, 0, 0, 1, 2]));
    let finish = |mut tiles: Vec<i64>| {
        if tiles[0] == tiles[1] && rng.below(4) < kans_in_four {
            tiles.push(tiles[0]);
        }
        (tiles, i64::from(rng.below(4) < open_in_four))
    };
    let melds = melds.into_iter().map(finish).collect();
    Hand { melds, pair: vec![pair.unwrap_or_else(|| *rng.pick(&pool)); 2], ..Hand::default() }
}

fn fourteen(tiles: Vec<i64>) -> Hand {
    Hand { melds: vec![(tiles, 0)], ..Hand::default() }
}

/// Makes the hand unreasonable, as a rule.
fn spoil(hand: &mut Hand, rng: &mut Rng) {
    let (at, tile) = (rng.below(hand.melds.len()), rng.range(1..=35));
    let is_grouped = hand.melds.len() > 1;
    let (tiles, open) = &mut hand.melds[at];
    match rng.below(9) {
        0 => hand.winner = tile,
        1 => hand.winds[rng.below(2)] = *rng.pick(&[-1, 4]),
        2 if is_grouped => *open = 2,
        3 if is_grouped => hand.pair[1] = tile,
        4 if is_grouped => *tiles = run(*rng.pick(&[8, 9, 17, 18, 26, 27, EAST, WHITE])),
        5 if is_grouped => tiles.resize(*rng.pick(&[2, 5]), tiles[0]),
        6 if is_grouped => *tiles = vec![*rng.pick(&[hand.pair[0], hand.pair[0], 35, -1]); 3],
        _ => *tiles = with(tiles, rng.below(tiles.len()), tile),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::State;
    use crate::exercises::checks::testing::{random_outputs, with_errors_as};

    #[test]
    fn an_error_may_be_reported_in_any_words_but_not_answered() {
        assert_eq!(with_errors_as(&CHECK, "Unreasonable", "Bad input!"), State::Pass);
        assert_eq!(with_errors_as(&CHECK, "Unreasonable", "No Yaku"), State::Wrong);
    }

    #[test]
    fn random_hands_reach_every_yaku() {
        let outputs = random_outputs(&CHECK);
        let names: std::collections::BTreeSet<_> =
            outputs.lines().filter_map(|line| line.strip_prefix("    ")?.split(" (").next()).collect();
        // The 35 yaku, with "No Yaku" and "Unreasonable case".
        assert_eq!(names.len(), 37, "{names:?}");
    }
}
