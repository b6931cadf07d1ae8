//! The site. Each course and game is a wasm download of its own, so a link fetches only what it shows.

pub(crate) mod address;
mod backup;
mod board;
pub(crate) mod browser;
mod catalogue;
mod check_tab;
mod classroom;
mod clearing;
mod frame;
mod heading;
mod language;
mod lesson;
mod live_text;
mod page;
mod pages;
mod screen;
mod share;
mod shell;
pub(crate) mod storage;
pub(crate) mod store;
mod tiles;
pub(crate) mod widgets;
mod words;
pub(crate) mod worker;

pub(crate) use address::use_link;
pub(crate) use heading::Heading;
pub(crate) use language::{follow_lang, lang, paragraphs, prose, use_lang};
pub(crate) use live_text::{LiveText, replace_text};
pub(crate) use page::{Page, View};
pub(crate) use screen::Screen;
pub(crate) use store::{Store, use_store};

macro_rules! downloads {
    ($($name:ident),*) => {$(
        pub fn $name() {
            shell::register(stringify!($name), &const { pages::screens_of(Some(stringify!($name))) });
        }
    )*};
}

downloads!(exam, textbook, homework, xiangqi, riichi, mahjong_table);

pub fn check() {
    shell::register("check", &check_tab::SCREENS);
}

pub fn classroom() {
    shell::register("classroom", &classroom::SCREENS);
}

pub fn site() {
    #[cfg(debug_assertions)]
    let screens =
        [&pages::screens_of(None)[..], &classroom::SCREENS, &check_tab::SCREENS, &catalogue::SCREENS]
            .concat()
            .leak();
    #[cfg(not(debug_assertions))]
    let screens = &catalogue::SCREENS;
    shell::register("site", screens);
}
