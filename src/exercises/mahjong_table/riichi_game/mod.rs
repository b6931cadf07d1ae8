//! An East round against three bots. The engine and the bots run in a worker.

pub mod saves;
pub mod session;
pub mod settings;
pub mod turns;

use crate::exercises::blurb::Blurb;
use crate::exercises::{Entry, catalogue};
use crate::i18n::phrase;

pub const ENTRY: Entry = Entry {
    slug: "riichi-game",
    course: &catalogue::TOOLS,
    title: phrase!("Play an East round", "打一場東風戰", "打一场东风战"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "A whole game of riichi mahjong against three bots.",
        "與三個電腦對手打一整場日本麻將。",
        "与三个电脑对手打一整场日本麻将。"
    ),
    skills: phrase!("state machines|random seeds", "狀態機|亂數種子", "状态机|随机种子"),
    place: None,
};
