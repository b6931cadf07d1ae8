//! How a program is checked: on two polynomials whose results fit in 64 bits.

use super::Derivative;
use super::algebra::{Algebra, has_quotient};
use crate::check::Range;
use crate::check::rows::{self, INT_MAX, INT_MIN, Rows, ints, within};
use crate::check::simplify::{flatter, shorter, smaller, with};
use crate::exercises::checks::Check;
use crate::i18n::{Phrase, phrase};
use crate::random::Rng;

const INPUT: Phrase = phrase!(
    "Four lines: the degree of f (0 to 255), its `int32_t` coefficients from the highest power down, then the same for g. Every result fits in `int64_t`.",
    "共四行：f 的次數（0 到 255）、f 由高次到低次的 `int32_t` 係數，接著是 g 的次數和係數。所有結果都在 `int64_t` 的範圍內。",
    "共四行：f 的次数（0 到 255）、f 从高次到低次的 `int32_t` 系数，接着是 g 的次数和系数。所有结果都在 `int64_t` 的范围内。",
);

const OUTPUT: Phrase = phrase!(
    "f, g, the product's derivative and the quotient's, as in the sample. The fraction's bar is as long as its longer part.\nWhere g is 0, the numerator and the denominator are both 0. Where f's first coefficient is 0, you may stop with an error instead.",
    "依序印出 f、g、積的導函數和商的導函數，格式同範例。分數線和分子、分母中較長的一樣長。\ng 為 0 時，分子和分母都印 0。f 的首項係數為 0 時，也可以印出錯誤訊息後結束。",
    "依次输出 f、g、积的导数和商的导数，格式同样例。分数线和分子、分母中较长的一样长。\ng 为 0 时，分子和分母都输出 0。f 的首项系数为 0 时，也可以报错后结束。",
);

pub const CHECK: Check = Check::judged::<Derivative, Pairs, Algebra>(
    INPUT,
    include_str!("skeleton.c"),
    [include_str!("sample.txt"), include_str!("sample.out")],
)
.with_clues("f(x)|g(x)|degree|coefficient|(----)|hw0402|微分")
.with_output(OUTPUT)
.with_signs(super::signs::SIGNS);

#[derive(Default)]
struct Pairs;

/// The coefficients of f and of g, highest power first.
type Pair = [Vec<i64>; 2];

fn polynomials(f: &[i64], g: &[i64]) -> Pair {
    [f.to_vec(), g.to_vec()]
}

/// The lines of the input, degrees included.
fn lines(pair: &Pair) -> Rows {
    pair.iter().flat_map(|terms| [vec![terms.len() as i64 - 1], terms.clone()]).collect()
}

impl Range for Pairs {
    type Input = Pair;

    fn write(&self, pair: &Pair) -> String {
        rows::write(&lines(pair))
    }

    fn read(&self, text: &str) -> Option<Pair> {
        let rows = rows::read(text)?;
        let [_, f, _, g] = &rows[..] else { return None };
        Some(polynomials(f, g)).filter(|pair| lines(pair) == rows)
    }

    /// Xiti's own answers pass 64 bits, but the course expects no more than `int64_t`.
    fn admits(&self, [f, g]: &Pair) -> bool {
        let size = |terms: &[i64]| terms.iter().map(|term| i128::from(*term).abs()).sum::<i128>();
        [f, g].iter().all(|terms| (1..=256).contains(&terms.len()) && within(terms, INT_MIN..=INT_MAX))
            && size(g) * size(g).max(size(f) * (f.len() + g.len() - 2).max(1) as i128) <= i128::from(i64::MAX)
    }

    fn corners(&self) -> Vec<Pair> {
        let highest = with(&[0; 256], 0, 1);
        let pairs: [(&[i64], &[i64]); 15] = [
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
            (&[INT_MIN], &[INT_MIN]),
            (&highest, &[1, 1]),
            (&[1, 1], &highest),
        ];
        pairs.map(|(f, g)| polynomials(f, g)).to_vec()
    }

    fn random(&self, rng: &mut Rng) -> Option<Pair> {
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

    fn simpler(&self, [f, g]: &Pair) -> Vec<Pair> {
        let changed = |terms: &[i64]| {
            let one = if terms == [1] || terms == [0] { vec![] } else { vec![vec![1]] };
            [one, shorter(terms), flatter(terms, 0), smaller(terms, 0)].into_iter().flatten()
        };
        changed(f).map(|f| polynomials(&f, g)).chain(changed(g).map(|g| polynomials(f, &g))).collect()
    }

    fn is_error(&self, [f, g]: &Pair, _: &str) -> bool {
        f[0] == 0 || g[0] == 0
    }

    /// The handout orders an error for a first coefficient of 0, but prescribes the answer for g = 0.
    fn may_refuse(&self, [f, _]: &Pair, _: &str) -> bool {
        f[0] == 0
    }

    fn gives_answer(&self, output: &str) -> bool {
        has_quotient(output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::report::State;
    use crate::check::run::Run;
    use crate::exercises::checks::testing::{checked, plan, shrunk};

    #[test]
    fn only_a_zero_f_may_get_an_error() {
        let refusing = |at: usize| {
            let output = |input: &str, answer| {
                if Pairs.read(input).unwrap()[at] == [0] { "Error".into() } else { answer }
            };
            checked(&CHECK, |input, answer| Run::printing(output(input, answer))).state
        };
        assert_eq!([refusing(0), refusing(1)], [State::Pass, State::Wrong]);
    }

    #[test]
    fn shrinking_never_reaches_a_zero_polynomial() {
        assert_eq!(shrunk(&CHECK, "1\n5 3\n1\n2 7\n", |_| true), "0\n1\n0\n1\n");
    }

    #[test]
    fn the_courses_test_with_two_least_ints_is_tried() {
        assert!(plan(&CHECK, 1, 0).fixed.iter().any(|case| case.input == "0\n-2147483648\n0\n-2147483648\n"));
    }
}
