//! Inputs for the textbook's four tasks.

use super::simplify::{flatter, nearer, one_line, shorter, smaller, sorted, with};
use super::{Rows, Subject, USUAL_STEPS, all_within, has_shape};
use crate::exercises::spaced;
use crate::random::Rng;

/// A tile is nine times its suit, plus its rank less one.
pub struct ReadyHand;

const SUITS: [char; 3] = ['T', 'B', 'W'];

impl Subject for ReadyHand {
    fn slug(&self) -> &'static str {
        "ready-hand"
    }

    fn admits(&self, rows: &Rows) -> bool {
        has_shape(rows, 1, 4) && all_within(rows, 0..=26)
    }

    fn corners(&self) -> Vec<Rows> {
        // Pairs, triplets, fifth copies and runs at both ends of a suit, and across the gap to the next.
        let shapes = [
            [0, 0, 1, 1],
            [0, 0, 0, 1],
            [0, 1, 1, 1],
            [0, 0, 0, 0],
            [0, 1, 2, 3],
            [0, 0, 1, 2],
            [0, 0, 0, 2],
        ];
        let moved = [0, 1, 5, 6, 7, 8, 9, 16, 17, 18, 23, 24, 25, 26]
            .into_iter()
            .flat_map(|by| shapes.map(|shape| shape.map(|tile| tile + by)));
        [[0, 1, 14, 14], [0, 16, 16, 16]]
            .into_iter()
            .chain(moved)
            .map(|hand| vec![hand.to_vec()])
            .filter(|rows| self.admits(rows))
            .collect()
    }

    /// Most hands wait for nothing, so most are made of neighbours.
    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let (near, far) = (rng.range(0..=26), rng.range(0..=26));
        let kind = rng.below(6);
        let mut beside = |tile: i64| (tile + rng.range(-2..=2)).clamp(0, 26);
        let mut hand = match kind {
            0 => vec![far, far, near, beside(near)],
            1 => vec![far, near, beside(near), beside(near)],
            2 => vec![beside(far), beside(far), beside(near), beside(near)],
            3 => vec![near, near, near, far],
            _ => vec![near, beside(near), beside(near), beside(near)],
        };
        rng.shuffle(&mut hand);
        Some(vec![hand])
    }

    fn random_count(&self) -> usize {
        700
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let hand = &rows[0];
        let lower = |moves: &dyn Fn(i64) -> bool| -> Vec<Vec<i64>> {
            let by = |by| hand.iter().map(|tile| if moves(*tile) { tile - by } else { *tile }).collect();
            (1..27).rev().map(by).collect()
        };
        let suits = hand.iter().flat_map(|one| lower(&|tile| tile / 9 == one / 9)).collect();
        let copies = hand.iter().flat_map(|one| lower(&|tile| tile == *one)).collect();
        let singles = (0..4).flat_map(|at| (0..hand[at]).map(move |tile| with(hand, at, tile))).collect();
        one_line([sorted(hand), lower(&|_| true), suits, copies, singles])
    }

    fn write(&self, rows: &Rows) -> String {
        spaced(rows[0].iter().map(|tile| format!("{}{}", tile % 9 + 1, SUITS[*tile as usize / 9]))) + "\n"
    }

    fn read(&self, text: &str) -> Option<Rows> {
        let tile = |word: &str| match *word.as_bytes() {
            [rank @ b'1'..=b'9', suit] => Some(
                9 * SUITS.iter().position(|known| *known == char::from(suit))? as i64
                    + i64::from(rank - b'1'),
            ),
            _ => None,
        };
        Some(vec![text.split_whitespace().map(tile).collect::<Option<_>>()?])
    }
}

pub struct Histogram;

fn survey(groups: &[Vec<i64>]) -> Rows {
    let lines = groups.iter().flat_map(|scores| [vec![scores.len() as i64], scores.clone()]);
    [vec![groups.len() as i64]].into_iter().chain(lines).collect()
}

fn groups(rows: &Rows) -> Rows {
    rows.iter().skip(2).step_by(2).cloned().collect()
}

impl Subject for Histogram {
    fn slug(&self) -> &'static str {
        "histogram"
    }

    fn admits(&self, rows: &Rows) -> bool {
        let groups = groups(rows);
        (1..=9).contains(&groups.len())
            && groups.iter().all(|scores| (1..=20).contains(&scores.len()))
            && all_within(&groups, 1..=5)
            && survey(&groups) == *rows
    }

    fn corners(&self) -> Vec<Rows> {
        let alike = (1..=5).flat_map(|score| [vec![vec![score]], vec![vec![score; 20]]]);
        let mixed = [
            vec![vec![1, 2, 3, 4, 5]],
            vec![vec![3; 4], vec![3]],
            vec![vec![5], vec![1; 4]],
            (1..=9).rev().map(|count| (1..=5).cycle().take(2 * count + 2).collect()).collect(),
        ];
        alike.chain(mixed).map(|groups| survey(&groups)).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let count = if rng.one_in(10) { rng.range(4..=9) } else { rng.range(1..=3) };
        let group = |_| {
            let liked: Vec<_> = (0..2 + rng.below(9)).map(|_| rng.range(1..=5)).collect();
            (0..rng.range(1..=20)).map(|_| *rng.pick(&liked)).collect()
        };
        Some(survey(&(0..count).map(group).collect::<Rows>()))
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let groups = groups(rows);
        let mut found = shorter(&groups);
        for (at, scores) in groups.iter().enumerate() {
            let changed = [shorter(scores), flatter(scores, 1), smaller(scores, 1), sorted(scores)];
            found.extend(changed.into_iter().flatten().map(|scores| with(&groups, at, scores)));
        }
        found.iter().map(|groups| survey(groups)).collect()
    }
}

pub struct Calendar;

impl Subject for Calendar {
    fn slug(&self) -> &'static str {
        "calendar"
    }

    fn admits(&self, rows: &Rows) -> bool {
        has_shape(rows, 1, 2) && (1900..=9999).contains(&rows[0][0]) && (1..=12).contains(&rows[0][1])
    }

    fn corners(&self) -> Vec<Rows> {
        let whole_years =
            [1900, 2000, 2024].into_iter().flat_map(|year| (1..=12).map(move |month| (year, month)));
        let years = [1901, 1904, 1999, 2001, 2010, 2021, 2100, 2101, 2200, 2400, 2401, 4000, 9999];
        let turns = years.into_iter().flat_map(|year| [1, 2, 3, 12].map(|month| (year, month)));
        whole_years.chain(turns).map(|(year, month)| vec![vec![year, month]]).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let year = match rng.below(20) {
            0 => rng.range(1900..=9999),
            1..=3 => 100 * rng.range(19..=32) + rng.range(0..=1),
            _ => rng.range(1900..=2200),
        };
        Some(vec![vec![year, if rng.one_in(4) { rng.range(2..=3) } else { rng.range(1..=12) }]])
    }

    /// Weekdays repeat after 28 years within a century, and the whole calendar after 400.
    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let (year, month) = (rows[0][0], rows[0][1]);
        let centuries = (1900..2400).step_by(100).flat_map(|century| [century, century + 1]);
        let cycles = [1900 + (year - 1900) % 400, year - 400, year - 100, year - 28, year - 4];
        let years = (1900..1928).chain(centuries).chain(cycles).chain(nearer(year, 1900));
        let earlier = years.filter(|earlier| *earlier < year).flat_map(|year| [(year, 1), (year, month)]);
        earlier
            .chain((1..month).map(|month| (year, month)))
            .map(|(year, month)| vec![vec![year, month]])
            .collect()
    }

    /// Enough to count every day up to 9999.
    fn steps(&self, rows: &Rows) -> u64 {
        USUAL_STEPS + 30_000 * rows[0][0].abs_diff(1900)
    }
}

pub struct FlowerNumbers;

impl Subject for FlowerNumbers {
    fn slug(&self) -> &'static str {
        "flower-numbers"
    }

    fn admits(&self, rows: &Rows) -> bool {
        has_shape(rows, 1, 1) && all_within(rows, 3..=7)
    }

    fn corners(&self) -> Vec<Rows> {
        (3..=7).map(|digits| vec![vec![digits]]).collect()
    }

    fn random(&self, _: &mut Rng) -> Option<Rows> {
        None
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        (3..rows[0][0]).map(|digits| vec![vec![digits]]).collect()
    }

    /// Enough to try every number, with a loop for each power.
    fn steps(&self, rows: &Rows) -> u64 {
        USUAL_STEPS + 800 * 10_u64.pow(rows[0][0] as u32)
    }
}
