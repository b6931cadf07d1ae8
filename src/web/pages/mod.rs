//! One folder for each download, and in it one for each page.

mod exam;
mod homework;
mod mahjong_table;
mod riichi;
mod textbook;
mod xiangqi;

use super::Screen;
use crate::exercises::{self, list};

macro_rules! screens {
    (@of $course:ident::$name:ident::$exercise:ident) => {
        Screen::of::<exercises::$course::$name::$exercise>()
    };
    (@of $course:ident::$name:ident) => { $course::$name::SCREEN };
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        [$((stringify!($course), screens!(@of $course::$name$(::$exercise)?))),*]
    };
}

/// All but the scratchpad.
const COUNT: usize = exercises::catalogue::ENTRIES.len() - 1;

/// The pages of one download, or of all. Call it in a constant, so that the others stay out of the download.
pub const fn screens_of(download: Option<&str>) -> [Option<Screen>; COUNT] {
    let all = list::each!(screens);
    let (mut own, mut at) = ([None; COUNT], 0);
    while at < COUNT {
        own[at] = match download {
            Some(download) if !all[at].0.eq_ignore_ascii_case(download) => None,
            _ => Some(all[at].1),
        };
        at += 1;
    }
    own
}
