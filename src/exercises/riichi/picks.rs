//! A hand that is being built. Its text cannot say everything yet, such as a pair picked before its groups.
//! The rest, its picks, goes into the link beside the text.

use crate::input::for_form;

pub trait Unfinished: Clone + PartialEq {
    fn read(text: &str) -> Self;
    fn write(&self) -> String;
    fn picks(&self) -> String;
    fn with_picks(&self, picks: &str) -> Option<Self>;

    /// The text, and the picks if it needs any.
    fn save(&self) -> (String, Option<String>) {
        let text = self.write();
        let picks = (Self::read(&text) != *self).then(|| self.picks());
        (text, picks)
    }

    /// Picks that would change the text were made for another, and are ignored.
    fn restore(text: &str, picks: Option<&str>) -> Self {
        let read = Self::read(for_form(text));
        picks.and_then(|picks| read.with_picks(picks)).filter(|whole| whole.write() == text).unwrap_or(read)
    }
}

#[cfg(test)]
pub fn reloaded<D: Unfinished>(draft: &D) -> D {
    let (text, picks) = draft.save();
    D::restore(&text, picks.as_deref())
}
