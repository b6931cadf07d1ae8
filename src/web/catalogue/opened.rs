//! The teachers' exercises that have been opened on this device.

use crate::exercises::catalogue::OWN;
use crate::link::{Link, Tab};
use crate::web::storage;

/// Before an exercise's slug, the key under which its title is stored, and on the next line its link's keys.
pub const OPENED: &str = "xiti.v1.opened.";

pub struct OwnExercise {
    pub slug: String,
    pub title: String,
    query: String,
}

/// By title, since the storage keeps no order.
pub fn all() -> Vec<OwnExercise> {
    let read = |key: String| {
        let (slug, text) = (key.strip_prefix(OPENED)?, storage::load(&key)?);
        let (title, query) = text.split_once('\n')?;
        Some(OwnExercise { slug: slug.into(), title: title.into(), query: query.into() })
    };
    let mut all: Vec<_> = storage::keys().into_iter().filter_map(read).collect();
    all.sort_by(|one, other| (&one.title, &one.slug).cmp(&(&other.title, &other.slug)));
    all
}

impl OwnExercise {
    pub fn href(&self, tab: Tab, here: &Link) -> String {
        let page = here.to(OWN.slug).to_tab(tab, &[]).hash();
        [page.as_str(), if page.contains('?') { "&" } else { "?" }, &self.query].concat()
    }

    pub fn forget(&self) {
        storage::remove(&[OPENED, &self.slug].concat());
    }
}
