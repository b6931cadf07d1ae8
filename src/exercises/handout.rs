//! What a page is given to show. It owns its words, so it can be made from a link as well as from the
//! constant [`Entry`] and [`Guide`] of a built-in exercise.

use std::rc::Rc;

use super::checks::Formats;
use super::{Entry, Guide};
use crate::check::{RandomInput, worksheet};
use crate::i18n::{Phrase, Text};
use crate::random::Rng;

/// What names a page.
#[derive(Debug, Clone, PartialEq)]
pub struct Cover {
    /// For the names of saved files, and for style sheets.
    pub slug: Rc<str>,
    pub title: Text,
    /// Whose exercise it is.
    pub credit: Text,
    pub has_check_tab: bool,
}

impl From<&Entry> for Cover {
    fn from(entry: &Entry) -> Self {
        Self {
            slug: entry.slug.into(),
            title: entry.title.into(),
            credit: Text::from(entry.course.region) + " · " + entry.course.name,
            has_check_tab: entry.is_coursework(),
        }
    }
}

pub struct Handout {
    pub cover: Cover,
    /// The task in a line.
    pub summary: Text,
    /// A line break starts a new paragraph, here and in the formats.
    pub statement: Text,
    /// What the page itself reads and prints.
    pub formats: Option<Formats>,
    /// What a student's program must, where a course sets one.
    pub course_formats: Option<Formats>,
    pub samples: Vec<Example>,
    /// Each classic mistake, with an input that exposes it and the reason.
    pub mistakes: Vec<(Example, Text)>,
    /// Without it there is no Random button and no worksheet.
    pub random: Option<RandomInput>,
}

pub struct Example {
    pub name: Text,
    pub input: Rc<str>,
}

impl Handout {
    pub fn built_in(
        entry: &Entry,
        guide: &Guide,
        (summary, course_formats): (Phrase, Option<Formats>),
        random: Option<fn(&mut Rng) -> String>,
    ) -> Self {
        let example = |name, input: &str| Example { name: Text::from(name), input: input.into() };
        let mistakes = guide.mistakes.iter();
        Self {
            cover: entry.into(),
            summary: summary.into(),
            statement: guide.statement.into(),
            formats: Some(Formats { input: guide.input_format, output: guide.output_format }),
            course_formats,
            samples: guide.samples.iter().map(|sample| example(sample.name, sample.input)).collect(),
            mistakes: mistakes.map(|one| (example(one.name, one.input), one.why.into())).collect(),
            random: random.map(|random| Rc::new(random) as RandomInput),
        }
    }

    /// What a link without input shows.
    pub fn first_sample(&self) -> Rc<str> {
        self.samples.first().map_or_else(Rc::default, |sample| sample.input.clone())
    }

    /// A worksheet's inputs, all different. Fewer than `count` where the exercise has so few.
    pub fn questions(&self, seed: u64, count: usize) -> Vec<Rc<str>> {
        let draw = |rng: &mut Rng| Some(self.random.as_ref()?(rng));
        worksheet::inputs(draw, seed, count).take(count).map(Rc::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Lang;
    use crate::link::Link;

    /// From a link's input: a title, a statement, and the inputs to choose among.
    fn from_link(hash: &str) -> Handout {
        let link = Link::parse(hash);
        let lines: Vec<String> = link.input().unwrap().lines().map(String::from).collect();
        let inputs = lines[2..].to_vec();
        let example = |input: &String| Example { name: Text::of(input), input: input.as_str().into() };
        Handout {
            cover: Cover {
                slug: link.route.slug().unwrap().into(),
                title: Text::of(&lines[0]),
                credit: Text::default(),
                has_check_tab: true,
            },
            statement: Text::of(&lines[1]),
            summary: Text::default(),
            formats: None,
            course_formats: None,
            samples: inputs.iter().map(example).collect(),
            mistakes: Vec::new(),
            random: (!inputs.is_empty())
                .then(|| Rc::new(move |rng: &mut Rng| rng.pick(&inputs).clone()) as RandomInput),
        }
    }

    #[test]
    fn one_made_at_run_time_has_samples_and_worksheets() {
        let handout = from_link("#/mine?in=Twice%0ADouble%20it.%0A1%0A2%0A3");
        assert_eq!((handout.cover.title.in_lang(Lang::Hant), &*handout.first_sample()), ("Twice", "1"));
        for seed in 0..50 {
            assert_eq!(handout.questions(seed, 2), handout.questions(seed, 12)[..2]);
            let mut all = handout.questions(seed, 12);
            all.sort();
            assert_eq!(all, ["1", "2", "3"].map(Rc::from));
        }
    }

    #[test]
    fn samples_and_random_inputs_are_optional() {
        let handout = from_link("#/mine?in=Twice%0ADouble%20it.");
        assert_eq!((&*handout.first_sample(), handout.questions(1, 4)), ("", Vec::new()));
    }
}
