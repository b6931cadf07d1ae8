//! One folder for each course, and in it one for each page. A page is a download, and its lesson another.

mod exam;
mod homework;
mod mahjong_table;
mod riichi;
mod textbook;
mod xiangqi;

use super::Screen;
use super::download::{Download, download};
use super::lesson::{Parts, Taught};
use crate::exercises::{self, list};

macro_rules! downloads {
    (@screen $course:ident::$name:ident::$exercise:ident) => {
        Screen::of::<exercises::$course::$name::$exercise>()
    };
    (@screen $course:ident::$name:ident) => { $course::$name::SCREEN };
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        $($(impl Taught for exercises::$course::$name::$exercise {
            fn lesson() -> Download<&'static Parts> {
                type Own = exercises::$course::$name::$exercise;
                pastey::paste! {
                    download!([<$name _lesson>], &'static Parts, &const { Parts::of::<Own>() })
                }
            }
        })?)*

        pub fn download_of(slug: &str) -> Option<Download<Screen>> {
            $(if slug == exercises::$course::$name::ENTRY.slug {
                return Some(download!($name, Screen, downloads!(@screen $course::$name$(::$exercise)?)));
            })*
            None
        }
    };
}

list::each!(downloads);
