//! Which window of a long list is on show.

use std::ops::Range;

#[derive(Debug, Clone, Copy)]
pub struct Paging {
    pub total: usize,
    size: usize,
    /// It may lie past the end, while the list is shorter than it was.
    wanted: usize,
}

pub enum Action {
    Earlier,
    Later,
    TurnTo(usize),
    /// `follows` turns to the last window if the list has grown by one.
    Resize {
        total: usize,
        follows: bool,
    },
}

impl Paging {
    pub fn new(total: usize, size: usize) -> Self {
        Self { total, size, wanted: 0 }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Earlier => self.wanted = self.at().saturating_sub(1),
            Action::Later => self.wanted = self.last().min(self.at() + 1),
            Action::TurnTo(window) => self.wanted = window,
            Action::Resize { total, follows } => {
                if std::mem::replace(&mut self.total, total) + 1 == total && follows {
                    self.wanted = self.last();
                }
            }
        }
    }

    pub fn last(&self) -> usize {
        self.total.saturating_sub(1) / self.size
    }

    pub fn at(&self) -> usize {
        self.wanted.min(self.last())
    }

    pub fn shown(&self) -> Range<usize> {
        self.at() * self.size..self.total.min((self.at() + 1) * self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::Action::*;
    use super::*;

    fn shown_after(actions: impl IntoIterator<Item = Action>) -> Range<usize> {
        let mut paging = Paging::new(25, 10);
        actions.into_iter().for_each(|action| paging.apply(action));
        paging.shown()
    }

    #[test]
    fn turning_stops_at_either_end() {
        assert_eq!(shown_after([Later, Later, Later]), 20..25);
        assert_eq!(shown_after([Earlier, Later]), 10..20);
        assert_eq!(shown_after([TurnTo(99), Earlier]), 10..20);
    }

    #[test]
    fn only_one_new_item_is_followed() {
        assert_eq!(shown_after([Resize { total: 26, follows: true }]), 20..26);
        assert_eq!(shown_after([Resize { total: 27, follows: true }]), 0..10);
        assert_eq!(shown_after([Resize { total: 26, follows: false }]), 0..10);
        assert_eq!(shown_after([Later, Resize { total: 0, follows: true }]), 0..0);
    }
}
