//! The MJAI log format: one JSON object a line.

mod read;
mod write;

pub use read::read;
pub use write::write;

use super::{CallKind, DrawReason};

const HONOURS: [&str; 7] = ["E", "S", "W", "N", "P", "F", "C"];

fn call_name(kind: CallKind) -> &'static str {
    ["chi", "pon", "daiminkan", "kakan", "ankan"][kind as usize]
}

pub fn reason_name(reason: DrawReason) -> &'static str {
    ["fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan", "sanchaho"]
        [reason as usize]
}
