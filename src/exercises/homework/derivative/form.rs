//! The two polynomials as the coefficient fields show them, whether or not the text is valid.

use super::polynomial::Polynomial;
use super::{Derivative, HIGHEST_DEGREE};
use crate::exercises::homework::HOLE;
use crate::exercises::{Exercise, spaced};
use crate::input::Reader;

/// Each polynomial's coefficients from the highest power down. There is at least one; an empty one is `""`.
#[derive(Debug, Clone, PartialEq)]
pub struct FormState(pub [Vec<String>; 2]);

impl FormState {
    pub fn read(text: &str) -> Self {
        let mut reader = Reader::new(text, Derivative::TRANSCRIPT);
        let mut line = || reader.line().map_or(Vec::new(), |line| fields(line.typed));
        Self([(); 2].map(|()| {
            let degree = line().first().and_then(|degree| degree.parse::<u8>().ok()).unwrap_or(0);
            let mut coefficients = line();
            coefficients.resize(coefficients.len().max(usize::from(degree) + 1), String::new());
            coefficients
        }))
    }

    /// The polynomial, if every field holds a coefficient.
    pub fn polynomial(&self, which: usize) -> Option<Polynomial> {
        let by_power = self.0[which].iter().rev().map(|field| field.parse::<i32>().ok().map(i128::from));
        by_power.collect::<Option<_>>().map(Polynomial::new)
    }

    /// Several pasted numbers flow on into the next fields.
    pub fn with_field(mut self, which: usize, at: usize, typed: &str) -> String {
        let rest = self.0[which].get_mut(at..).unwrap_or_default();
        rest.iter_mut().take(1).for_each(String::clear);
        rest.iter_mut().zip(fields(typed)).for_each(|(field, word)| *field = word);
        self.text()
    }

    pub fn with_polynomial(mut self, which: usize, polynomial: &Polynomial) -> String {
        let powers = (0..=polynomial.degree()).rev();
        self.0[which] = powers.map(|power| polynomial.coefficient(power).to_string()).collect();
        self.text()
    }

    pub fn raised(mut self, which: usize) -> String {
        if self.0[which].len() <= HIGHEST_DEGREE {
            self.0[which].insert(0, "1".into());
        }
        self.text()
    }

    /// Drops the highest term, and any zeros that would then lead.
    pub fn lowered(mut self, which: usize) -> String {
        let fields = &mut self.0[which];
        let dropped = 1 + fields[1..].iter().take_while(|field| field.parse() == Ok(0)).count();
        fields.drain(..dropped.min(fields.len() - 1));
        self.text()
    }

    fn text(&self) -> String {
        let lines = |fields: &Vec<String>| {
            let written = fields.iter().map(|field| if field.is_empty() { HOLE } else { field });
            format!("{}\n{}\n", fields.len() - 1, spaced(written))
        };
        self.0.iter().map(lines).collect()
    }
}

fn fields(line: &str) -> Vec<String> {
    let words = Reader::new(line, Derivative::TRANSCRIPT).all_words().into_iter();
    words.map(|word| if word.text == HOLE { String::new() } else { word.text.into_owned() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::solve;

    #[test]
    fn an_emptied_field_keeps_its_place_and_is_asked_for_calmly() {
        let text = FormState::read("2\n1 0 1\n0\n5").with_field(0, 1, "");
        assert_eq!(text, "2\n1 _ 1\n0\n5\n");
        assert!(solve::<Derivative>(&text, false).err().unwrap().unfinished);
    }

    #[test]
    fn the_degree_follows_the_fields() {
        let state = || FormState::read("2\n1 0 7\n0\n0");
        assert_eq!(state().lowered(0), "0\n7\n0\n0\n");
        assert_eq!(state().lowered(1), "2\n1 0 7\n0\n0\n");
        assert_eq!(state().raised(1), "2\n1 0 7\n1\n1 0\n");
        assert_eq!(FormState::read("1").with_field(0, 0, "3, 4"), "1\n3 4\n0\n_\n");
    }
}
