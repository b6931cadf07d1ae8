//! The pages of the mahjong table: a game against bots, and the replay of a log.

crate::exercises::list::modules!(mahjong_table);
mod felt;
mod results;
mod seed_form;
mod words;
