mod drawing;
#[cfg(not(target_arch = "wasm32"))]
mod exercises;
mod parsing;
mod properties;
mod reading;
mod shrinking;

use super::Format;
use crate::check::Range;

fn format(text: &str) -> Format {
    Format::parse(text).unwrap_or_else(|refusal| panic!("{text:?}: {refusal:?}"))
}

/// The input as the format writes it, if the format takes it.
fn tidied(format: &Format, input: &str) -> Option<String> {
    let value = format.read(input)?;
    assert!(format.admits(&value), "{input:?} is read but not admitted");
    Some(format.write(&value))
}
