//! The two polynomials as the coefficient fields show them, whether or not the text is valid.

use super::polynomial::Polynomial;
use super::{Derivative, HIGHEST_DEGREE, NAMES, typed};
use crate::exercises::homework::HOLE;
use crate::exercises::{Exercise, field, spaced};
use crate::input::Reader;

/// One polynomial of the two.
#[derive(Debug, Clone, PartialEq)]
pub struct Given {
    /// From the highest power down. There is at least one; an empty one is `""`.
    pub fields: Vec<String>,
    /// As it was typed whole, where that cannot be read.
    pub unread: Option<String>,
}

impl Given {
    fn whole(written: &str) -> Self {
        let Ok(polynomial) = typed::polynomial(written) else {
            return Self { fields: vec![String::new()], unread: Some(written.trim().to_owned()) };
        };
        let powers = (0..=polynomial.degree()).rev();
        Self { fields: powers.map(|power| polynomial.coefficient(power).to_string()).collect(), unread: None }
    }

    /// The polynomial, if every field holds a coefficient.
    pub fn polynomial(&self) -> Option<Polynomial> {
        let by_power = self.fields.iter().rev().map(|field| field.parse::<i32>().ok().map(i128::from));
        by_power.collect::<Option<_>>().map(Polynomial::new)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct FormState(pub [Given; 2]);

impl FormState {
    pub fn read(text: &str) -> Self {
        let mut reader = Reader::new(text, Derivative::TRANSCRIPT);
        Self(NAMES.map(|name| {
            let mut line = || reader.line().map_or("", |line| line.typed);
            let first = line();
            if let Some(written) = typed::after_name(first, name) {
                return Given::whole(written);
            }
            let degree = fields(first).first().and_then(|degree| degree.parse::<u8>().ok()).unwrap_or(0);
            let mut fields = fields(line());
            fields.resize(fields.len().max(usize::from(degree) + 1), String::new());
            Given { fields, unread: None }
        }))
    }

    pub fn with_field(self, which: usize, at: usize, typed: &str) -> String {
        self.with_words(which, at, vec![field::word(typed)])
    }

    /// Several pasted numbers flow on into the next fields.
    pub fn with_pasted(self, which: usize, at: usize, pasted: &str) -> String {
        self.with_words(which, at, fields(&field::several(pasted)))
    }

    fn with_words(mut self, which: usize, at: usize, words: Vec<String>) -> String {
        self.fields_to_change(which).iter_mut().skip(at).zip(words).for_each(|(field, word)| *field = word);
        self.text()
    }

    /// What cannot be read goes into the text too, which is then refused.
    pub fn with_whole(mut self, which: usize, written: &str) -> String {
        self.0[which] = Given::whole(written);
        self.text()
    }

    fn fields_to_change(&mut self, which: usize) -> &mut Vec<String> {
        self.0[which].unread = None;
        &mut self.0[which].fields
    }

    pub fn raised(mut self, which: usize) -> String {
        let fields = self.fields_to_change(which);
        if fields.len() <= HIGHEST_DEGREE {
            fields.insert(0, "1".into());
        }
        self.text()
    }

    /// Drops the highest term, and any zeros that would then lead.
    pub fn lowered(mut self, which: usize) -> String {
        let fields = self.fields_to_change(which);
        let dropped = 1 + fields[1..].iter().take_while(|field| field.parse() == Ok(0)).count();
        fields.drain(..dropped.min(fields.len() - 1));
        self.text()
    }

    fn text(&self) -> String {
        let lines = |(Given { fields, unread }, name): (&Given, char)| {
            if let Some(written) = unread {
                // A shell's signs could make the reader pass over the line as a prompt.
                return format!("{name}(x) = {}\n", written.replace(['$', '%', '#'], HOLE));
            }
            let written = fields.iter().map(|field| if field.is_empty() { HOLE } else { field });
            format!("{}\n{}\n", fields.len() - 1, spaced(written))
        };
        self.0.iter().zip(NAMES).map(lines).collect()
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
    fn typing_leaves_the_other_fields_alone() {
        let before = FormState::read("2\n1 2 3\n1\n4 5");
        for (which, typed) in field::keystrokes().flat_map(|typed| [(0, typed), (1, typed)]) {
            let mut after = FormState::read(&before.clone().with_field(which, 0, typed));
            after.0[which].fields[0] = before.0[which].fields[0].clone();
            assert_eq!(after, before, "{typed}");
            assert_eq!(
                FormState::read(&before.clone().with_whole(which, typed)).0[1 - which],
                before.0[1 - which]
            );
        }
    }

    #[test]
    fn a_polynomial_that_cannot_be_read_is_kept_and_refused() {
        let text = FormState::read("0\n1\n0\n5").with_whole(0, "x^2 + 0.5x");
        assert_eq!(text, "f(x) = x^2 + 0.5x\n0\n5\n");
        let refusal = solve::<Derivative>(&text, false).err().unwrap();
        assert_eq!((refusal.unfinished, refusal.place.unwrap().line), (false, 1));
        assert_eq!(FormState::read(&text).with_field(1, 0, "6"), text.replace("\n5", "\n6"));
        assert!(solve::<Derivative>("f(x) = x^2 +\n0\n5", false).err().unwrap().unfinished);
        let output = |text| solve::<Derivative>(text, false).unwrap().0.output;
        assert_eq!(output("F(x)=x^2\ng(x) = 5"), output("2\n1 0 0\n0\n5"));
    }

    #[test]
    fn the_degree_follows_the_fields() {
        let state = || FormState::read("2\n1 0 7\n0\n0");
        assert_eq!(state().lowered(0), "0\n7\n0\n0\n");
        assert_eq!(state().lowered(1), "2\n1 0 7\n0\n0\n");
        assert_eq!(state().raised(1), "2\n1 0 7\n1\n1 0\n");
        assert_eq!(FormState::read("1").with_pasted(0, 0, "3, 4"), "1\n3 4\n0\n_\n");
    }
}
