//! Every polynomial on the way to the two answers, and the steps between them.

use super::polynomial::{Polynomial, term};
use super::words;
use crate::exercises::{Question, Step, Trace};
use crate::i18n::{Arg, Text};

/// A long product shows this many powers at each end.
const ENDS_SHOWN: usize = 12;
/// A sentence spells out a sum of up to this many products.
const ADDENDS_SHOWN: usize = 6;

pub struct Working {
    pub f: Polynomial,
    pub g: Polynomial,
    pub product: Polynomial,
    pub product_derivative: Polynomial,
    pub df: Polynomial,
    pub dg: Polynomial,
    pub g_df: Polynomial,
    pub f_dg: Polynomial,
    pub numerator: Polynomial,
    pub square: Polynomial,
    /// The power of x that is cancelled.
    pub cancelled: usize,
    /// The numerator and the denominator, as printed.
    pub quotient: [Polynomial; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    /// The grid of products, with the diagonals summed down to this power.
    Multiply(Option<usize>),
    /// The product, differentiated down to this power.
    Derive(usize),
    Quotient(Stage),
    Done,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Df,
    Dg,
    GDf,
    FDg,
    Numerator,
    Square,
    Cancel,
}

impl Working {
    pub fn of(f: Polynomial, g: Polynomial, trace: &mut impl Trace<Scene>) -> Self {
        let product = multiply(&f, &g, trace);
        let product_derivative = product.derivative();
        for power in (0..=product.degree()).rev() {
            let show = || (deriving(power, &product, &product_derivative), Scene::Derive(power));
            step_near_ends(trace, power, product.degree(), show);
        }

        let mut stage = |stage, value: Polynomial, say: &dyn Arg, code, name| {
            trace.milestone(|| {
                let say = with_overflow(Text::of(say), value.terms().map(|(_, c)| c));
                (Step::new(say).code(code).var(name, brief(&value)), Scene::Quotient(stage))
            });
            value
        };
        let df = stage(Stage::Df, f.derivative(), &words::FINDS_DF, "derive(f, df)", "df");
        let dg = stage(Stage::Dg, g.derivative(), &words::FINDS_DG, "derive(g, dg)", "dg");
        let g_df = stage(Stage::GDf, g.times(&df), &words::FINDS_G_DF, "multiply(g, df", "gdf");
        let f_dg = stage(Stage::FDg, f.times(&dg), &words::FINDS_F_DG, "multiply(f, dg", "fdg");
        let numerator = stage(Stage::Numerator, g_df.minus(&f_dg), &words::SUBTRACTS, "over[k] =", "over");
        let square = stage(Stage::Square, g.times(&g), &words::SQUARES, "multiply(g, g,", "under");
        let (cancelled, quotient) = cancel(&numerator, &square, trace);

        let working = Self {
            f,
            g,
            product,
            product_derivative,
            df,
            dg,
            g_df,
            f_dg,
            numerator,
            square,
            cancelled,
            quotient,
        };
        trace.milestone(|| (Step::new(words::PRINTS).code("printf(\"(f(x)g(x))'"), Scene::Done));
        working
    }

    /// Where a program with 64-bit coefficients first goes wrong.
    pub fn overflow(&self) -> Option<Text> {
        let in_order = [
            ("fg", &self.product),
            ("(fg)′", &self.product_derivative),
            ("gf′", &self.g_df),
            ("fg′", &self.f_dg),
            ("gf′ − fg′", &self.numerator),
            ("g²", &self.square),
        ];
        in_order.into_iter().find_map(|(name, polynomial)| {
            let (power, value) = polynomial.terms().find(|(_, c)| passes_64_bits(*c))?;
            Some(words::first_overflow(name, power, value))
        })
    }
}

pub fn passes_64_bits(value: i128) -> bool {
    i64::try_from(value).is_err()
}

fn multiply(f: &Polynomial, g: &Polynomial, trace: &mut impl Trace<Scene>) -> Polynomial {
    trace.milestone(|| {
        let step =
            Step::new(words::LAYS_GRID).code("multiply(f, g, fg)").var("f", brief(f)).var("g", brief(g));
        (step, Scene::Multiply(None))
    });
    let top = f.degree() + g.degree();
    let mut by_power = vec![0; top + 1];
    for power in (0..=top).rev() {
        let sum = f.diagonal(g, power).sum();
        by_power[power] = sum;
        step_near_ends(trace, power, top, || {
            let addends: Vec<_> = f.diagonal(g, power).collect();
            let signed = |c: &i128| if *c < 0 { format!("({c})") } else { c.to_string() };
            let say = match addends.len() {
                1 => words::lone_cell(power, sum),
                2..=ADDENDS_SHOWN => {
                    words::sums_diagonal(power, Text::join(addends.iter().map(signed), " + "), sum)
                }
                count => words::sums_long_diagonal(power, count, sum),
            };
            let question =
                (addends.len() > 1 || top == power).then(|| Question::typed(words::ask_sum(power), sum));
            let step = Step::new(with_overflow(say, [sum])).code("out[k] +=").ask(question);
            (step.var("k", power).var("out[k]", sum), Scene::Multiply(Some(power)))
        });
    }
    Polynomial::new(by_power)
}

fn deriving(power: usize, product: &Polynomial, derivative: &Polynomial) -> Step {
    let before = product.coefficient(power);
    let Some(lower) = power.checked_sub(1) else {
        return Step::new(words::drops_constant(before)).code("k > 0; k--").var("k", 0).var("p[k]", before);
    };
    let after = derivative.coefficient(lower);
    let say = match before {
        0 => words::no_term(power),
        _ => words::derives(term(before, power), term(after, lower), power),
    };
    let question = (before != 0 && power.is_multiple_of(2))
        .then(|| Question::typed(words::ask_derived(term(before, power), lower), after));
    let step = Step::new(with_overflow(say, [after])).code("out[k - 1] =").ask(question);
    step.var("k", power).var("p[k]", before).var("out[k - 1]", after)
}

fn cancel(
    numerator: &Polynomial,
    square: &Polynomial,
    trace: &mut impl Trace<Scene>,
) -> (usize, [Polynomial; 2]) {
    let power = numerator.lowest_power().min(square.lowest_power());
    trace.milestone(|| {
        let step = if square.is_zero() {
            Step::new(words::DIVIDES_BY_ZERO).code("!is_zero(g)")
        } else if numerator.is_zero() {
            Step::new(words::ZERO_OVER_ONE).code("under[0] = 1")
        } else {
            let say = if power == 0 { words::NOTHING_CANCELS.into() } else { words::cancels(term(1, power)) };
            Step::new(say).code("over[cut] == 0").ask(Question::typed(words::ASK_CANCELLED, power))
        };
        (step.var("cut", power), Scene::Quotient(Stage::Cancel))
    });
    let is_plain_zero = numerator.is_zero() && !square.is_zero();
    let under = if is_plain_zero { Polynomial::new(vec![1]) } else { square.over_power(power) };
    (power, [numerator.over_power(power), under])
}

fn step_near_ends(
    trace: &mut impl Trace<Scene>,
    power: usize,
    top: usize,
    show: impl FnOnce() -> (Step, Scene),
) {
    if power.min(top - power) < ENDS_SHOWN { trace.step(show) } else { trace.skip(1) }
}

fn with_overflow(say: Text, values: impl IntoIterator<Item = i128>) -> Text {
    match values.into_iter().find(|value| passes_64_bits(*value)) {
        Some(value) => Text::sentences([say, words::wraps(value, value as i64)]),
        None => say,
    }
}

/// Short enough for the list of variables.
fn brief(polynomial: &Polynomial) -> String {
    let whole = polynomial.written("");
    let cut = whole.match_indices(['+', '-']).find(|(at, _)| *at > 24);
    cut.map_or(whole.clone(), |(at, _)| [&whole[..=at], "…"].concat())
}
