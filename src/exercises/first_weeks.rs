//! What the catalogue knows of the first weeks' exercises. `build.rs` reads it from their folders, which are
//! in `classroom/first_weeks/`.

use super::blurb::{Blurb, Level, Topic};
use super::catalogue::{Course, Entry, OWN};
use crate::i18n::phrase;
use crate::link::{Key, Link, Tab};

pub const COURSE: Course = Course {
    region: phrase!("First weeks", "最初幾週", "最初几周"),
    name: phrase!("Xiti's own short exercises", "Xiti 自編的小習題", "Xiti 自编的小习题"),
};

/// On `#/own`, the slug of one of these. It stays through every tab.
pub const FIRST: Key<String> = Key::named("first");

/// In the catalogue's order.
pub const ENTRIES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/first_weeks_entries.rs"));

pub fn all() -> impl Iterator<Item = (&'static Entry, &'static Blurb)> {
    const BLURBS: &[Blurb] = include!(concat!(env!("OUT_DIR"), "/first_weeks_blurbs.rs"));
    ENTRIES.iter().zip(BLURBS)
}

pub fn find(slug: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.slug == slug)
}

/// A link from `here` to a tab of any entry. These exercises have no route of their own, which every
/// download would have to carry.
pub fn link_to(entry: &Entry, tab: Tab, here: &Link) -> Link {
    let is_first = entry.course == &COURSE;
    let page = if is_first { here.to(OWN.slug).with(FIRST, entry.slug.into()) } else { here.to(entry.slug) };
    page.to_tab(tab, &[])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::catalogue;

    /// Links, drafts and passed marks hold them.
    const RELEASED: &str = "bus-fare egg-boxes middle-number saving-up bouncing-ball warmest-day volume-limits equal-teams hidden-name password-parts";

    #[test]
    fn a_slug_stays_and_is_no_other_pages() {
        assert!(RELEASED.split(' ').all(|slug| find(slug).is_some()));
        for Entry { slug, .. } in ENTRIES {
            assert!(catalogue::find(slug).is_none() && !slug.starts_with("own-"), "{slug}");
            assert!(slug.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')), "{slug}");
        }
    }

    #[test]
    fn a_link_keeps_the_language_and_drops_the_catalogues_keys() {
        let (here, first) = (Link::parse("#/?by=course&lang=zh-Hant"), find("bus-fare").unwrap());
        assert_eq!(link_to(first, Tab::Check, &here).hash(), "#/own/check?lang=zh-Hant&first=bus-fare");
        assert_eq!(link_to(catalogue::ENTRIES[0], Tab::Main, &here).hash(), "#/c?lang=zh-Hant");
    }
}
