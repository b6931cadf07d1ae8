//! The site. Each page is a download of its own, so a link fetches only what it shows.

pub(crate) mod address;
mod backup;
mod board;
pub(crate) mod browser;
mod catalogue;
mod check_tab;
mod classroom;
mod clearing;
mod dead_end;
mod download;
mod frame;
mod heading;
mod language;
mod later;
mod lesson;
mod live_text;
mod page;
mod pages;
mod routes;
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
pub use shell::start;
pub(crate) use store::{Store, use_store};
