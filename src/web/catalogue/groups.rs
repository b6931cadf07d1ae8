//! Xiti's pages and this device's own exercises, as cards under headings.

use super::opened::{self, OwnExercise};
use crate::exercises::blurb::Blurb;
use crate::exercises::catalogue::TEACHERS;
use crate::exercises::shelves::{self, Grouping, Shelf};
use crate::exercises::{Entry, first_weeks, passed};
use crate::i18n::{Phrase, Text};
use crate::link::{Link, Tab};
use crate::web::storage;

pub struct Group {
    pub id: &'static str,
    pub title: Phrase,
    pub note: Option<Phrase>,
    pub cards: Vec<Card>,
}

pub enum Card {
    Xitis(&'static Entry, &'static Blurb),
    Own(OwnExercise),
}

impl From<Shelf> for Group {
    fn from(Shelf { id, title, note, pages }: Shelf) -> Self {
        Self {
            id,
            title,
            note,
            cards: pages.into_iter().map(|(entry, own)| Card::Xitis(entry, own)).collect(),
        }
    }
}

/// What a student's own teacher has set comes first.
pub fn exercises(grouping: Grouping) -> Vec<Group> {
    let cards: Vec<_> = opened::all().into_iter().map(Card::Own).collect();
    let own = Group { id: "opened", title: TEACHERS.region, note: Some(TEACHERS.name), cards };
    let all = [own].into_iter().chain(shelves::exercises(grouping).into_iter().map(Group::from));
    all.filter(|group| !group.cards.is_empty()).collect()
}

impl Card {
    pub fn slug(&self) -> &str {
        match self {
            Self::Xitis(entry, _) => entry.slug,
            Self::Own(own) => &own.slug,
        }
    }

    pub fn title(&self) -> Text {
        match self {
            Self::Xitis(entry, _) => entry.title.into(),
            Self::Own(own) => Text::of(&own.title),
        }
    }

    pub fn href(&self, tab: Tab, here: &Link) -> String {
        match self {
            Self::Xitis(entry, _) => first_weeks::link_to(entry, tab, here).hash(),
            Self::Own(own) => own.href(tab, here),
        }
    }

    /// A first week's exercise has no lesson, and is there to be written.
    pub fn opens_on(&self) -> Tab {
        match self {
            Self::Xitis(entry, _) if entry.course == &first_weeks::COURSE => Tab::Check,
            _ => Tab::Main,
        }
    }

    pub fn has_check_tab(&self) -> bool {
        !matches!(self, Self::Xitis(entry, _) if !entry.is_coursework())
    }

    pub fn is_passed(&self) -> bool {
        storage::load(&passed::key(self.slug())).is_some()
    }
}
