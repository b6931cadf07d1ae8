//! The one reader of text as people type and paste it. It keeps line and word for messages.

pub mod archive;
pub mod decode;
mod fold;
mod line;
mod reader;
mod refusal;
pub mod table;
#[cfg(test)]
mod tests;
mod thousands;
mod transcript;
mod words;

pub use fold::{fold, fold_char};
pub use line::{Line, Word};
pub use reader::Reader;
pub use refusal::{Place, Refusal};
pub use thousands::is_grouped;
pub use transcript::Transcript;

/// The most input, in bytes, that any exercise takes.
pub const SIZE_LIMIT: usize = 32 << 20;
/// Text longer than this is summarised on a page.
pub const COMFORTABLE_SIZE: usize = 100_000;

/// The text that a page's form reads: none, where it is too long to read again at every key.
pub fn for_form(text: &str) -> &str {
    if text.len() > COMFORTABLE_SIZE { "" } else { text }
}

/// The one number in a field, which may be typed in full-width digits.
pub fn typed_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    fold(text).trim().parse().ok()
}
