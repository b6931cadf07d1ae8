//! Xiti's own exercises for a course's first weeks. Each folder here holds an author's file in English and
//! its translations, and the site's build publishes it as a teacher's page would.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use serde::Deserialize;

use super::exercise::{Exercise, Terms};
use super::handing_out::DAMAGED_FILE;
use super::manuscript::{Manuscript, hints_in};
use crate::i18n::{Lang, Text};

/// The fields of a [`Manuscript`] that differ by language.
#[derive(Clone, Deserialize)]
struct Wording {
    title: String,
    statement: String,
    hints: String,
}

#[derive(Deserialize)]
pub struct Translations {
    #[serde(rename = "zh-Hant")]
    hant: Wording,
    #[serde(rename = "zh-Hans")]
    hans: Wording,
}

/// What the build adds to the students' file and to the author's. Neither outlives its release.
#[derive(Deserialize)]
struct File {
    translations: Translations,
}

impl Translations {
    pub fn in_file(text: &str) -> Result<Self, Text> {
        serde_json::from_str(text).map(|file: File| file.translations).map_err(|_| DAMAGED_FILE.into())
    }

    fn wording(&self, lang: Lang) -> Option<Wording> {
        [None, Some(&self.hant), Some(&self.hans)][lang as usize].cloned()
    }

    pub fn exercise(&self, english: Exercise, lang: Lang) -> Exercise {
        let Some(Wording { title, statement, hints }) = self.wording(lang) else { return english };
        Exercise { terms: Terms { title, statement, hints: hints_in(&hints), ..english.terms }, ..english }
    }

    pub fn manuscript(&self, english: Manuscript, lang: Lang) -> Manuscript {
        let Some(Wording { title, statement, hints }) = self.wording(lang) else { return english };
        Manuscript { title, statement, hints, ..english }
    }
}
