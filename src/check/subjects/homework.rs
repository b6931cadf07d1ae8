//! Inputs for the homework's sort, polynomials and grades.

use super::simplify::{flatter, grids, one_line, shorter, smaller, sorted, with};
use super::{INT_MAX, INT_MIN, Rows, Subject, all_within, has_shape, ints};
use crate::random::Rng;

pub struct ParitySort;

impl Subject for ParitySort {
    fn slug(&self) -> &'static str {
        "parity-sort"
    }

    /// Short enough for a bubble sort.
    fn admits(&self, rows: &Rows) -> bool {
        rows.len() == 1 && rows[0].len() <= 300 && all_within(rows, INT_MIN..=INT_MAX)
    }

    fn corners(&self) -> Vec<Rows> {
        let lists = vec![
            vec![0],
            vec![1],
            vec![],
            vec![2, 4, 6],
            vec![5, 3, 1],
            vec![-3, -8, -1, -2],
            vec![3, 2, 3, 2, 0, 0],
            vec![INT_MIN, INT_MAX, INT_MIN + 1, INT_MAX - 1, 0, -1],
            vec![INT_MAX - 1, INT_MIN + 1, INT_MAX, INT_MIN, 2, 1],
            (-150..150).collect(),
        ];
        one_line([lists])
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let most = if rng.one_in(20) { 60 } else { 12 };
        let count = 1 + rng.below(most);
        Some(vec![ints(rng, count)])
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        one_line([shorter(&rows[0]), flatter(&rows[0], 0), smaller(&rows[0], 0)])
    }

    fn is_error(&self, rows: &Rows, _: &str) -> bool {
        rows[0].is_empty()
    }

    fn gives_answer(&self, output: &str) -> bool {
        !output.contains(char::is_alphabetic) && output.contains(|letter: char| letter.is_ascii_digit())
    }
}

pub struct Derivative;

fn polynomials(f: &[i64], g: &[i64]) -> Rows {
    [f, g].into_iter().flat_map(|terms| [vec![terms.len() as i64 - 1], terms.to_vec()]).collect()
}

impl Subject for Derivative {
    fn slug(&self) -> &'static str {
        "derivative"
    }

    /// Xiti's own answers pass 64 bits, but the course expects no more than `int64_t`.
    fn admits(&self, rows: &Rows) -> bool {
        let [_, f, _, g] = &rows[..] else { return false };
        let size = |terms: &[i64]| terms.iter().map(|term| i128::from(*term).abs()).sum::<i128>();
        [f, g].iter().all(|terms| (1..=256).contains(&terms.len()))
            && all_within(rows, INT_MIN..=INT_MAX)
            && polynomials(f, g) == *rows
            && size(g) * size(g).max(size(f) * (f.len() + g.len()) as i128) <= i128::from(i64::MAX)
    }

    fn corners(&self) -> Vec<Rows> {
        let highest = with(&[0; 256], 0, 1);
        let pairs: [(&[i64], &[i64]); 14] = [
            (&[1], &[1]),
            (&[0], &[1, 0]),
            (&[1, 0], &[1]),
            (&[1], &[1, 0]),
            (&[1, 1], &[1, 1]),
            (&[-1, -1, -1], &[-1, 1]),
            (&[2, 0, 0, 0], &[3, 0, 0, 0, 0]),
            (&[1, 1], &[0]),
            (&[0], &[0]),
            (&[50_000, 1], &[50_000, 0]),
            (&[INT_MAX, INT_MIN], &[1, -1]),
            (&[1, 0], &[INT_MIN]),
            (&highest, &[1, 1]),
            (&[1, 1], &highest),
        ];
        pairs.map(|(f, g)| polynomials(f, g)).to_vec()
    }

    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let mut polynomial = || {
            let most = if rng.one_in(12) { 14 } else { 5 };
            let (count, gaps) = (1 + rng.below(most), 2 + rng.below(6));
            let mut terms = ints(rng, count);
            terms.iter_mut().filter(|_| rng.one_in(gaps)).for_each(|term| *term = 0);
            if terms[0] == 0 {
                terms[0] = *rng.pick(&[-1, 1]);
            }
            terms
        };
        Some(polynomials(&polynomial(), &polynomial()))
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let (f, g) = (&rows[1], &rows[3]);
        let changed = |terms: &[i64]| {
            let one = if terms == [1] || terms == [0] { vec![] } else { vec![vec![1]] };
            [one, shorter(terms), flatter(terms, 0), smaller(terms, 0)].into_iter().flatten()
        };
        changed(f).map(|f| polynomials(&f, g)).chain(changed(g).map(|g| polynomials(f, &g))).collect()
    }

    /// Division by the zero polynomial.
    fn is_error(&self, rows: &Rows, _: &str) -> bool {
        rows[3] == [0]
    }

    fn gives_answer(&self, output: &str) -> bool {
        crate::check::compare::algebra::has_quotient(output)
    }
}

pub struct Gsat;

/// On the page each size costs a compile. At the multiples of 4 and 25, some ranks need no rounding.
const CLASS_SIZES: [usize; 10] = [1, 2, 3, 4, 7, 10, 25, 50, 100, 137];

impl Subject for Gsat {
    fn slug(&self) -> &'static str {
        "gsat"
    }

    fn admits(&self, rows: &Rows) -> bool {
        (1..=200).contains(&rows.len()) && has_shape(rows, rows.len(), 6) && all_within(rows, 0..=15)
    }

    fn corners(&self) -> Vec<Rows> {
        let stairs =
            |count: i64| (0..count).map(|at| (0..6).map(|subject| (at + subject) % 16).collect()).collect();
        let ends = vec![vec![0; 6], vec![0; 6], vec![15, 14, 13, 12, 11, 10]];
        vec![
            stairs(10),
            stairs(1),
            vec![vec![0; 6]],
            vec![vec![15; 6]],
            stairs(2),
            ends,
            stairs(4),
            stairs(25),
        ]
    }

    /// Ties hide a rank that is one out, so half the subjects change grade just where a standard falls.
    fn random(&self, rng: &mut Rng) -> Option<Rows> {
        let count = if rng.one_in(3) { *rng.pick(&CLASS_SIZES) } else { *rng.pick(&CLASS_SIZES[..7]) };
        let mut subject = |_| {
            let (low, stepped) = (rng.range(0..=14), rng.one_in(2));
            let edge = count * rng.pick(&[12, 25, 50, 75, 88]) / 100 + rng.below(3);
            let grade = |at| if stepped { low + i64::from(at + 1 >= edge) } else { rng.range(0..=15) };
            let mut grades: Vec<_> = (0..count).map(grade).collect();
            rng.shuffle(&mut grades);
            grades
        };
        let subjects = [0; 6].map(&mut subject);
        Some((0..count).map(|at| subjects.iter().map(|grades| grades[at]).collect()).collect())
    }

    fn simpler(&self, rows: &Rows) -> Vec<Rows> {
        let regraded = |subject: usize, grade: &dyn Fn(i64) -> i64| -> Rows {
            rows.iter().map(|row| with(row, subject, grade(row[subject]))).collect()
        };
        let mut found: Vec<_> = (1..rows.len().min(5)).map(|count| rows[..count].to_vec()).collect();
        found.extend((0..6).map(|subject| regraded(subject, &|_| 0)));
        found.extend(shorter(rows));
        for least in 1..=15 {
            found.extend((0..6).map(|subject| regraded(subject, &|grade| i64::from(grade >= least))));
        }
        found.extend(grids([smaller(&rows.concat(), 0)], 6));
        found.extend(sorted(rows));
        found
    }
}
