//! The MJAI log format: a JSON object for each event.

mod follow;
mod house_rules;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use follow::{Followed, follow};
pub use read::{Entry, read};
pub use write::write;

use super::DrawReason;

const HONOURS: [&str; 7] = ["E", "S", "W", "N", "P", "F", "C"];

pub fn reason_name(reason: DrawReason) -> &'static str {
    ["fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan", "sanchaho"]
        [reason as usize]
}
