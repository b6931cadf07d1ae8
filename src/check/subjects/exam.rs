//! Inputs for the exam paper's three programs.

use super::simplify::{flatter, grids, one_line, shorter, smaller, sorted, with};
use super::{INT_MAX, INT_MIN, Rows, Subject, all_within, has_shape, ints};
use crate::random::Rng;

pub struct TableSum;

fn tables(cells: impl IntoIterator<Item = i64>) -> Rows {
    cells.into_iter().collect::<Vec<_>>().chunks(4).map(<[_]>::to_vec).collect()
}

impl Subject for TableSum {
    fn slug(&self) -> &'static str {
        "table-sum"
    }

    fn admits(&self, rows: &Rows) -> bool {
        has_shape(rows, 8, 4) && all_within(rows, INT_MIN..=INT_MAX)
    }

    fn corners(&self) -> Vec<Rows> {
        let same = [0, -1, INT_MAX, INT_MIN].map(|cell| tables([cell; 32]));
        [tables(1..=32), tables(-16..16)].into_iter().chain(same).collect()
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        Some(tables(ints(rng, 32)))
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let cells = rows.concat();
        grids([flatter(&cells, 0), smaller(&cells, 0)], 4)
    }
}

pub struct RadixSort;

impl Subject for RadixSort {
    fn slug(&self) -> &'static str {
        "radix-sort"
    }

    fn admits(&self, rows: &Rows) -> bool {
        has_shape(rows, 1, 5) && all_within(rows, 10..=99)
    }

    fn corners(&self) -> Vec<Rows> {
        let lists = [
            [10; 5],
            [99; 5],
            [50, 40, 30, 20, 10],
            [19, 18, 17, 16, 15],
            [11, 22, 33, 44, 55],
            [99, 10, 90, 19, 99],
            [21, 12, 21, 12, 21],
        ];
        lists.map(|list| vec![list.to_vec()]).to_vec()
    }

    /// Few different digits, so that bins fill up and numbers tie.
    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let mut digits = |least| -> Vec<_> { (0..=rng.below(8)).map(|_| rng.range(least..=9)).collect() };
        let (tens, units) = (digits(1), digits(0));
        Some(vec![(0..5).map(|_| 10 * rng.pick(&tens) + rng.pick(&units)).collect()])
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let list = &rows[0];
        let less_ten = (0..list.len()).map(|at| with(list, at, list[at] - 10)).collect();
        one_line([flatter(list, 10), less_ten, smaller(list, 10), sorted(list)])
    }
}

pub struct SixBoxes;

impl Subject for SixBoxes {
    fn slug(&self) -> &'static str {
        "six-boxes"
    }

    fn admits(&self, rows: &Rows) -> bool {
        rows.len() == 1 && all_within(rows, 1..=6)
    }

    fn corners(&self) -> Vec<Rows> {
        let each_box = (1..=6).flat_map(|roll| [vec![roll], vec![roll; 3]]);
        let long = (1..=6).cycle().take(30).collect();
        each_box.chain([vec![], long]).map(|rolls| vec![rolls]).collect()
    }

    /// A game that takes back some losing rolls, to last longer than most.
    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let (mut boxes, mut rolls) = ([2; 6], Vec::new());
        let (care, most) = (1 + rng.below(6), 1 + rng.below(40));
        while rolls.len() < most {
            let at = rng.below(6);
            let neighbours = [(at + 5) % 6, (at + 1) % 6];
            let loses = neighbours.iter().any(|side| boxes[*side] == 0);
            if loses && !rng.one_in(care) {
                continue;
            }
            rolls.push(at as i64 + 1);
            if loses {
                break;
            }
            boxes[at] += 2;
            neighbours.iter().for_each(|side| boxes[*side] -= 1);
        }
        Some(vec![rolls])
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let rolls = &rows[0];
        let beginnings = (0..rolls.len()).map(|length| rolls[..length].to_vec()).collect();
        one_line([beginnings, shorter(rolls), smaller(rolls, 1), sorted(rolls)])
    }
}
