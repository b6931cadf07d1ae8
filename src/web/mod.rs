//! The site. Each course and game is a wasm download of its own, so a link fetches only what it shows.

pub(crate) mod address;
mod board;
pub(crate) mod browser;
mod catalogue;
mod frame;
mod heading;
mod lesson;
mod page;
mod pages;
mod say;
mod share;
mod shell;
mod tiles;
pub(crate) mod widgets;
mod words;
pub(crate) mod worker;

pub(crate) use address::use_link;
pub(crate) use heading::Heading;
pub(crate) use page::{Page, Route, View};
pub(crate) use say::{lang, paragraphs, prose};

macro_rules! downloads {
    ($($name:ident),*) => {$(
        pub fn $name() {
            shell::register(stringify!($name), pages::$name::ROUTES);
        }
    )*};
}

downloads!(exam, textbook, homework, xiangqi, riichi, table, check);
