//! The inputs that a page has held, so that no change to one is final.

use std::rc::Rc;

const MOST_TEXTS: usize = 200;
const MOST_BYTES: usize = 64 << 20;

/// Why the input changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A sample, or another input that can be had again from its button.
    Offer,
    /// One more key in the field that made the last change.
    MoreTyping,
    Edit,
}

#[derive(Debug, Default)]
pub struct Undo {
    /// What the page shows where its link has no input.
    pub first_sample: Rc<str>,
    earlier: Vec<Rc<str>>,
    later: Vec<Rc<str>>,
    /// What the last change left, unless it was an undo or a redo.
    made: Option<(Rc<str>, Cause)>,
}

impl Undo {
    /// Whether `old` was kept. It is `None` where the page showed its first sample.
    pub fn record(&mut self, old: Option<&Rc<str>>, new: &Rc<str>, cause: Cause) -> bool {
        if old == Some(new) {
            return false;
        }
        let old = old.or((cause != Cause::Offer).then_some(&self.first_sample));
        let kept = old.filter(|old| match self.cause_of(old) {
            Some(Cause::Offer) => cause != Cause::Offer,
            Some(_) => cause != Cause::MoreTyping,
            None => true,
        });
        let is_kept = kept.is_some();
        if let Some(old) = kept.cloned() {
            // What was undone can still be reached, by undoing further.
            self.earlier.append(&mut self.later);
            self.earlier.push(old);
        }
        self.made = Some((new.clone(), cause));
        while self.earlier.len() > MOST_TEXTS
            || self.earlier.iter().map(|text| text.len()).sum::<usize>() > MOST_BYTES
        {
            self.earlier.remove(0);
        }
        is_kept
    }

    /// What an offer displaced, while `current` is that offer.
    pub fn displaced(&self, current: &Rc<str>) -> Option<&Rc<str>> {
        self.earlier.last().filter(|_| self.cause_of(current) == Some(Cause::Offer))
    }

    pub fn can_go(&self, is_back: bool) -> bool {
        !if is_back { &self.earlier } else { &self.later }.is_empty()
    }

    /// Undoes or redoes, and gives the text to show in place of `current`.
    pub fn go(&mut self, is_back: bool, current: Option<&Rc<str>>) -> Option<Rc<str>> {
        let (from, to) = match is_back {
            true => (&mut self.earlier, &mut self.later),
            false => (&mut self.later, &mut self.earlier),
        };
        let current = current.unwrap_or(&self.first_sample).clone();
        // The browser's own Back may have brought the last one back already.
        let text = std::iter::from_fn(|| from.pop()).find(|text| *text != current)?;
        to.push(current);
        self.made = None;
        Some(text)
    }

    fn cause_of(&self, text: &Rc<str>) -> Option<Cause> {
        self.made.as_ref().filter(|(made, _)| Rc::ptr_eq(made, text) || made == text).map(|(_, cause)| *cause)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Cause::{Edit, MoreTyping, Offer};
    use super::*;
    use crate::testing::for_all;

    #[derive(Default)]
    struct Page {
        undo: Undo,
        text: Rc<str>,
    }

    impl Page {
        fn change(&mut self, text: &str, cause: Cause) {
            let old = std::mem::replace(&mut self.text, text.into());
            self.undo.record(Some(&old), &self.text, cause);
        }

        fn go(&mut self, is_back: bool) -> Option<String> {
            self.text = self.undo.go(is_back, Some(&self.text))?;
            Some(self.text.to_string())
        }

        fn all(&mut self, is_back: bool) -> Vec<String> {
            std::iter::from_fn(|| self.go(is_back)).collect()
        }
    }

    #[test]
    fn a_run_of_typing_or_of_offers_is_one_step() {
        let mut page = Page::default();
        for (text, cause) in [("1", Edit), ("12", MoreTyping), ("a", Offer), ("b", Offer)] {
            page.change(text, cause);
        }
        assert_eq!(page.undo.displaced(&page.text).map(|text| &**text), Some("12"));
        assert_eq!(page.all(true), ["12", ""]);
        assert_eq!(page.undo.displaced(&page.text), None);
        assert_eq!(page.all(false), ["12", "b"]);
    }

    #[test]
    fn the_first_sample_comes_back_after_an_edit() {
        let mut undo = Undo { first_sample: "first".into(), ..Undo::default() };
        assert!(!undo.record(None, &"second".into(), Offer));
        assert!(undo.record(None, &"edited".into(), Edit));
        assert_eq!(undo.go(true, Some(&"edited".into())), Some("first".into()));
    }

    #[test]
    fn every_edit_can_be_had_again() {
        for_all(200, prop::collection::vec(0..4_usize, 0..30), |acts| {
            let (mut page, mut own) = (Page::default(), Vec::new());
            for (at, act) in acts.into_iter().enumerate() {
                match act {
                    0 => page.change(&format!("sample {at}"), Offer),
                    1 => {
                        own.push(at.to_string());
                        page.change(&at.to_string(), Edit);
                    }
                    _ => drop(page.go(act == 2)),
                }
            }
            let reached = [vec![page.text.to_string()], page.all(true), page.all(false)].concat();
            assert!(own.iter().all(|text| reached.contains(text)));
        });
    }
}
