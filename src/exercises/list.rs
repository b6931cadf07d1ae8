//! The one list of pages. Each table (catalogue, solvers, subjects, routes) is expanded from it on its own,
//! so that the linker drops what a download does not use.

/// Hands the list, in the catalogue's order, to the macro `$expand`, after any `$before`.
///
/// A line is `kind course::name::Type`. The name is the slug with `_` for `-`, and names the two folders
/// `exercises/<course>/<name>/` and `web/pages/<course>/<name>/`. Each page is one download.
///
/// | Kind | Is |
/// | --- | --- |
/// | `exercise` | an [`Exercise`](super::Exercise) with a `check.rs`, and so a Check tab |
/// | `tool` | an `Exercise` alone |
/// | `game` | only an `ENTRY` and a `BLURB`, and a `SCREEN` in its page's folder |
macro_rules! each {
    ($($expand:ident)::+ $(, $($before:tt)+)?) => {
        $($expand)::+! {
            $($($before)+)?
            exercise exam::table_sum::TableSum,
            exercise exam::radix_sort::RadixSort,
            exercise exam::six_boxes::SixBoxes,
            exercise textbook::ready_hand::ReadyHand,
            exercise textbook::histogram::Histogram,
            exercise textbook::calendar::Calendar,
            exercise textbook::flower_numbers::FlowerNumbers,
            exercise homework::parity_sort::ParitySort,
            exercise homework::derivative::Derivative,
            exercise homework::gsat::Gsat,
            exercise xiangqi::xiangqi_checks::Checks,
            exercise riichi::riichi_yaku::RiichiYaku,
            exercise homework::stack_overflow::StackOverflow,
            tool xiangqi::xiangqi_mate::MateSolver,
            tool xiangqi::xiangqi_perft::Perft,
            tool riichi::riichi_points::RiichiPoints,
            game mahjong_table::riichi_game,
            tool mahjong_table::riichi_replay::Replay,
        }
    };
}

/// Declares the modules of one course: `list::modules!(exam);`.
macro_rules! modules {
    ($course:ident) => {
        $crate::exercises::list::each!($crate::exercises::list::modules, $course;);
    };
    ($wanted:ident; $($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {$(
        // Only a macro's rules can compare two names.
        macro_rules! declare {
            ($wanted) => { pub mod $name; };
            ($course) => {};
        }
        declare!($course);
    )*};
}

pub(crate) use {each, modules};
