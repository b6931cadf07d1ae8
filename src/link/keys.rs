//! The keys that every page shares. A page declares its own in its folder.

use crate::i18n::Lang;

super::declare_keys! {
    LANG: Lang = "lang", Site;
    EMBED: bool = "embed", Site;
    PRESENT: bool = "present", Tab;
    /// Read it with [`Link::step`](super::Link::step).
    STEP: usize = "step", Tab;
    /// What the lesson follows, where an exercise offers a choice.
    FOCUS: String = "focus", Tab;
    PREDICT: bool = "predict", Page;
    LISTING: bool = "listing", Page;
    SPACES: bool = "spaces", Page;
    /// Hides what would give the program away.
    HOMEWORK: bool = "homework", Page;
    /// The seed of a worksheet.
    WORKSHEET: u64 = "worksheet", Tab;
    /// How many questions a worksheet has.
    COUNT: usize = "count", Tab;
}
