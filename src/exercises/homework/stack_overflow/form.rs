//! The four words as the controls show them, whether or not the text is valid.

use super::{LIMITS_KIB, MOST_BYTES, StackOverflow, TYPES, USUAL_LIMIT_KIB, parse};
use crate::exercises::homework::HOLE;
use crate::exercises::{Exercise, field, spaced};
use crate::input::Reader;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Type,
    Count,
    Place,
    Limit,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FormState([String; 4]);

impl FormState {
    pub fn read(text: &str) -> Self {
        let given = parse::read_words(&mut Reader::new(text, StackOverflow::TRANSCRIPT));
        let mut parts = [HOLE.into(), HOLE.into(), HOLE.into(), USUAL_LIMIT_KIB.to_string()];
        parts.iter_mut().zip(given).for_each(|(part, word)| *part = word.text.to_ascii_lowercase());
        Self(parts)
    }

    pub fn get(&self, part: Part) -> &str {
        Some(&*self.0[part as usize]).filter(|word| *word != HOLE).unwrap_or_default()
    }

    pub fn with(&self, part: Part, typed: &str) -> String {
        let mut parts = self.0.clone();
        let word = field::word(typed);
        parts[part as usize] = if word.is_empty() { HOLE.into() } else { word };
        spaced(parts) + "\n"
    }

    /// The values that a slider for the count or the limit stops at, and the stop nearest below its own.
    pub fn stops(&self, part: Part) -> (Vec<u64>, usize) {
        let stops: Vec<u64> = if part == Part::Limit {
            (0..32).map(|power| 1 << power).filter(|kib| LIMITS_KIB.contains(kib)).collect()
        } else {
            let each =
                TYPES.iter().find(|(name, _)| *name == self.get(Part::Type)).map_or(1, |(_, each)| *each);
            let counts = (3..10).flat_map(|zeros| [1, 2, 3, 5].map(|digit| digit * 10_u64.pow(zeros)));
            counts.filter(|count| count * each <= MOST_BYTES).collect()
        };
        let value = self.get(part).replace(',', "").parse().unwrap_or(0);
        let at = stops.iter().rposition(|stop| *stop <= value).unwrap_or(0);
        (stops, at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::solve;

    #[test]
    fn controls_work_on_unfinished_text() {
        let text = FormState::read("INT").with(Part::Place, "heap");
        assert_eq!(text, "int _ heap 8192\n");
        assert!(solve::<StackOverflow>(&text, false).err().unwrap().unfinished);
    }

    #[test]
    fn typing_leaves_the_other_parts_alone() {
        let before = FormState::read("int 5 heap 64");
        for (part, typed) in
            field::keystrokes().flat_map(|typed| [(Part::Count, typed), (Part::Limit, typed)])
        {
            let mut after = FormState::read(&before.with(part, typed));
            after.0[part as usize] = before.get(part).into();
            assert_eq!(after, before, "{typed}");
        }
        assert_eq!(before.with(Part::Count, "1,000,000"), "int 1000000 heap 64\n");
    }

    #[test]
    fn a_slider_stops_only_at_valid_counts() {
        let (stops, at) = FormState::read("double 1,500,000 local").stops(Part::Count);
        assert_eq!((stops[at], stops.last()), (1_000_000, Some(&200_000_000)));
    }
}
