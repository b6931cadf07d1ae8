//! The MJAI log format: one JSON object a line.

mod read;
mod write;

pub use read::read;
pub use write::write;

use super::DrawReason;

const HONOURS: [&str; 7] = ["E", "S", "W", "N", "P", "F", "C"];

pub fn reason_name(reason: DrawReason) -> &'static str {
    ["fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan", "sanchaho"]
        [reason as usize]
}
