//! One folder for each download, and in it one for each page.

mod exam;
mod homework;
mod mahjong_table;
mod riichi;
mod textbook;
mod xiangqi;

use super::Route;
use crate::exercises::{self, list};

macro_rules! routes {
    (@of $course:ident::$name:ident::$exercise:ident) => {
        Route::of::<exercises::$course::$name::$exercise>()
    };
    (@of $course:ident::$name:ident) => { $course::$name::ROUTE };
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        [$((stringify!($course), routes!(@of $course::$name$(::$exercise)?))),*]
    };
}

const COUNT: usize = exercises::catalogue::ENTRIES.len();

/// The pages of one download, or of all. Call it in a constant, so that the others stay out of the download.
pub const fn routes_of(download: Option<&str>) -> [Option<Route>; COUNT] {
    let all = list::each!(routes);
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
