//! The Check tab's form for test packs.

use super::pack::{Layout, MOST_CASES, Options};
use crate::i18n::Text;
use crate::input::typed_number;

#[derive(Clone)]
pub struct PackForm {
    pub seed: String,
    pub count: String,
    /// What came of the last press.
    pub status: Option<Text>,
}

pub enum Action {
    Seed(String),
    Count(String),
    Status(Text),
}

impl Default for PackForm {
    fn default() -> Self {
        Self { seed: "1".into(), count: "20".into(), status: None }
    }
}

impl PackForm {
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Seed(text) => self.seed = text,
            Action::Count(text) => self.count = text,
            Action::Status(status) => self.status = Some(status),
        }
    }

    pub fn valid_seed(&self) -> Option<u64> {
        typed_number(&self.seed)
    }

    pub fn valid_count(&self) -> Option<u32> {
        typed_number(&self.count).filter(|count| (1..=MOST_CASES).contains(count))
    }

    pub fn options(&self, layout: Layout) -> Option<Options> {
        Some(Options { seed: self.valid_seed()?, count: self.valid_count()?, layout })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_digits_will_do_but_not_a_count_out_of_range() {
        let mut form = PackForm::default();
        form.act(Action::Seed(" ７".into()));
        assert_eq!(form.options(Layout::Flat), Some(Options { seed: 7, count: 20, layout: Layout::Flat }));
        for count in ["0", "10001", "4294967297", ""] {
            form.act(Action::Count(count.into()));
            assert_eq!(form.options(Layout::Flat), None, "{count}");
        }
    }
}
