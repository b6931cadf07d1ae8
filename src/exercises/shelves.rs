//! The catalogue's pages in groups: by topic, by difficulty or by course.

use super::blurb::{self, Blurb, Level, Topic};
use super::catalogue::{Course, EXAM, Entry, HOMEWORK, TEXTBOOK, TOOLS};
use super::first_weeks;
use crate::i18n::Phrase;
use crate::link::Value;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Grouping {
    #[default]
    Topic,
    Difficulty,
    Course,
}

impl Grouping {
    pub const ALL: [Self; 3] = [Self::Topic, Self::Difficulty, Self::Course];

    fn name(self) -> &'static str {
        ["topic", "difficulty", "course"][self as usize]
    }
}

impl Value for Grouping {
    fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grouping| grouping.name() == text)
    }

    fn write(&self) -> Option<String> {
        (*self != Self::default()).then(|| self.name().into())
    }
}

pub struct Shelf {
    /// Links hold it.
    pub id: &'static str,
    pub title: Phrase,
    pub note: Option<Phrase>,
    pub pages: Vec<(&'static Entry, &'static Blurb)>,
}

const COURSES: [(&str, &Course); 4] = [
    ("first-weeks", &first_weeks::COURSE),
    ("exam", &EXAM),
    ("textbook", &TEXTBOOK),
    ("homework", &HOMEWORK),
];

fn pages() -> impl Iterator<Item = (&'static Entry, &'static Blurb)> {
    first_weeks::all().chain(blurb::all())
}

fn placed(topic: Topic, level: Level) -> impl Iterator<Item = (&'static Entry, &'static Blurb)> {
    pages().filter(move |(_, blurb)| blurb.place == Some((topic, level)))
}

fn of_course((id, course): (&'static str, &Course)) -> Shelf {
    let pages = pages().filter(|(entry, _)| entry.course == course).collect();
    Shelf { id, title: course.region, note: Some(course.name), pages }
}

/// A topic starts with its easiest, and a level with the earliest topic.
pub fn exercises(grouping: Grouping) -> Vec<Shelf> {
    let shelf = |(id, title), pages| Shelf { id, title, note: None, pages };
    let of_topic = |topic: Topic| {
        shelf(topic.names(), Level::ALL.into_iter().flat_map(|level| placed(topic, level)).collect())
    };
    let of_level = |level: Level| {
        shelf(level.names(), Topic::ALL.into_iter().flat_map(|topic| placed(topic, level)).collect())
    };
    match grouping {
        Grouping::Topic => Topic::ALL.map(of_topic).into(),
        Grouping::Difficulty => Level::ALL.map(of_level).into(),
        Grouping::Course => COURSES.map(of_course).into(),
    }
}

pub fn tools() -> Shelf {
    of_course(("tools", &TOOLS))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_grouping_has_every_page_once_and_no_empty_shelf() {
        let all = BTreeSet::from_iter(pages().map(|(entry, _)| entry.slug));
        for grouping in Grouping::ALL {
            let shelves = Vec::from_iter(exercises(grouping).into_iter().chain([tools()]));
            let shown = shelves.iter().flat_map(|shelf| &shelf.pages).map(|(entry, _)| entry.slug);
            assert_eq!((shown.clone().count(), &shown.collect()), (all.len(), &all), "{grouping:?}");
            // A link's `at` names a shelf or a page.
            assert!(shelves.iter().all(|shelf| !shelf.pages.is_empty() && !all.contains(shelf.id)));
        }
    }

    #[test]
    fn a_topic_starts_with_its_easiest() {
        for shelf in exercises(Grouping::Topic) {
            assert!(shelf.pages.is_sorted_by_key(|(_, blurb)| blurb.place.unwrap().1 as u8), "{}", shelf.id);
        }
    }

    #[test]
    fn the_usual_grouping_is_left_out_of_a_link() {
        let written = Grouping::ALL.map(|grouping| grouping.write());
        assert_eq!(written, [None, Some("difficulty".into()), Some("course".into())]);
        assert_eq!(["topic", "colour"].map(Grouping::read), [Some(Grouping::Topic), None]);
    }
}
