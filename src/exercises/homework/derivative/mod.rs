//! Differentiates the product and the quotient of two polynomials, exactly.

mod algebra;
pub mod check;
pub mod form;
pub mod plot;
pub mod polynomial;
mod signs;
pub mod typed;
pub mod words;
pub mod working;

use self::polynomial::Polynomial;
use self::working::{Scene, Working};
use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Trace, catalogue, spaced};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "derivative",
    course: &catalogue::HOMEWORK,
    title: phrase!("Product and quotient rule", "函數微分", "函数求导"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Differentiate the product and the quotient of two polynomials.",
        "求兩個多項式之積與商的導函數。",
        "求两个多项式之积与商的导数。"
    ),
    skills: phrase!("arrays as polynomials|overflow", "以陣列表示多項式|溢位", "用数组表示多项式|溢出"),
    place: Some((Topic::Arrays, Level::Hard)),
};

pub const NAMES: [char; 2] = ['f', 'g'];
pub const HIGHEST_DEGREE: usize = 255;

pub struct Derivative;

impl Exercise for Derivative {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript = Transcript {
        prompts: &[
            "Please enter f(x) degree:",
            "Please enter f(x) coefficients:",
            "Please enter g(x) degree:",
            "Please enter g(x) coefficients:",
        ],
        answer_starts: &["f(x):"],
    };

    type Input = [Polynomial; 2];
    type Answer = Working;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal> {
        let both = [read_polynomial(reader, 'f')?, read_polynomial(reader, 'g')?];
        reader.finish(words::coefficients('g'))?;
        Ok(both)
    }

    fn solve([f, g]: Self::Input, trace: &mut impl Trace<Scene>) -> Working {
        Working::of(f, g, trace)
    }

    fn print(working: &Working) -> String {
        let [f, g] = [&working.f, &working.g].map(|given| given.written(" "));
        let product = working.product_derivative.written("");
        let [over, under] = working.quotient.each_ref().map(|part| part.written(""));
        let bar = "-".repeat(over.len().max(under.len()));
        format!(
            "f(x): {f}\ng(x): {g}\n(f(x)g(x))': {product}\n f(x)    {over}\n(----)': {bar}\n g(x)    {under}\n"
        )
    }

    fn random(rng: &mut Rng) -> String {
        let lines = |_| {
            let degree = rng.range(1..=3);
            let leading = *rng.pick(&[-2, -1, 1, 1, 2, 3]);
            let rest = (0..degree).map(|_| if rng.one_in(4) { 0 } else { rng.range(-5..=5) });
            format!("{degree}\n{leading} {}\n", spaced(rest))
        };
        NAMES.map(lines).concat()
    }

    fn remarks(working: &Working) -> Vec<Text> {
        let undefined = working.g.is_zero().then(|| words::DIVIDES_BY_ZERO.into());
        undefined.into_iter().chain(working.overflow()).collect()
    }
}

/// A line with the degree, then a line with that many coefficients and one more. Or `f(x) = …`.
fn read_polynomial(reader: &mut Reader, name: char) -> Result<Polynomial, Refusal> {
    let missing_degree = || Reader::still_needed(words::degree(name));
    let line = reader.line().ok_or_else(missing_degree)?;
    if let Some(written) = typed::after_name(line.typed, name) {
        return typed::polynomial(written).map_err(|reason| match typed::is_unfinished(written) {
            true => Reader::still_needed(words::rest_of(name)),
            false => line.refuse(reason),
        });
    }
    let mut line = line.words()?;
    let degree = line.next().ok_or_else(missing_degree)?.int(words::degree(name), 0..=HIGHEST_DEGREE)?;
    if let Some(extra) = line.next() {
        return Err(extra.refuse(words::degree_stands_alone(extra.quoted(), name)));
    }

    let line = reader.line().ok_or_else(|| Reader::still_needed(words::coefficients(name)))?;
    let miscount = |found| words::miscount(name, degree, degree + 1, found);
    let mut given = line.words()?;
    let mut by_power = vec![0; degree + 1];
    for power in (0..=degree).rev() {
        let word = given.next().ok_or_else(|| line.refuse(miscount(degree - power)))?;
        if word.text == super::HOLE {
            return Err(Reader::still_needed(words::coefficient(name, power)));
        }
        by_power[power] = word.int(words::coefficient(name, power), i32::MIN..=i32::MAX)?.into();
        if degree > 0 && by_power[degree] == 0 {
            return Err(word.refuse(words::leading_zero(name, degree)));
        }
    }
    match given.next() {
        Some(extra) => Err(extra.refuse(miscount(degree + 2 + given.count()))),
        None => Ok(Polynomial::new(by_power)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::exercises::Untraced;
    use crate::exercises::{contract, solve};
    use crate::i18n::Lang;
    use crate::testing::for_all;

    #[test]
    fn keeps_the_contract() {
        contract::holds::<Derivative>();
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn the_listing_agrees() {
        let mut inputs = contract::inputs::<Derivative>(40);
        inputs.push(format!("255\n{}\n255\n{}\n", "-2147483648 ".repeat(256), "2147483647 -9 ".repeat(128)));
        inputs.extend(["0\n0\n0\n0\n", "0\n0\n1\n1 0\n", "0\n-1\n0\n-1\n"].map(String::from));
        contract::listing_agrees::<Derivative>(&inputs);
    }

    #[test]
    fn the_product_rule_gives_the_same_as_multiplying_first() {
        let polynomial =
            || prop::collection::vec(any::<i32>().prop_map(i128::from), 0..20).prop_map(Polynomial::new);
        for_all(100, (polynomial(), polynomial()), |(f, g)| {
            let working = Working::of(f, g, &mut Untraced);
            assert_eq!(working.product_derivative.minus(&working.g_df), working.f_dg);
        });
    }

    #[test]
    fn says_where_64_bits_first_overflow() {
        let notes = |text| solve::<Derivative>(text, false).unwrap().0.notes;
        assert!(notes("0\n2147483647\n1\n2147483647 1").is_empty());
        let note = notes("1\n-2147483648 0\n1\n-2147483648 0").remove(0);
        assert!(note.in_lang(Lang::En).contains("(fg)′, the coefficient of x^1 is 9223372036854775808"));
    }

    #[test]
    fn a_wrong_count_names_both_numbers() {
        let refusal = solve::<Derivative>("1\n1 2 3 4\n0\n1", false).err().unwrap();
        assert_eq!(
            refusal.text().in_lang(Lang::En),
            "line 2, word 3: f has degree 1, so it needs 2 coefficients on this line. There are 4."
        );
    }
}
