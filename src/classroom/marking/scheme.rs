//! What the teacher decides: the seed, the points for each grade, and points set by hand.
//!
//! In version 1 each is a number under a key of its own, so that two tabs or a backup never overwrite one
//! another's. After `xiti.v1.marking.<slug>.` comes `seed`, `points.<grade>` or `hand.<digest>`.

use std::collections::BTreeMap;
use std::fmt;

use super::words;
use crate::check::judge;
use crate::check::report::{Report, State};
use crate::i18n::Phrase;
use crate::input::{fold, typed_number};

const MOST_POINTS: u32 = 100_000;

/// What points are given for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Pass,
    Lucky,
    Layout,
    Wrong,
    Crash,
    Timeout,
    CompileError,
    BreaksRules,
    Missing,
}

impl Grade {
    pub const ALL: [Self; 9] = {
        use Grade::*;
        [Pass, Lucky, Layout, Wrong, Crash, Timeout, CompileError, BreaksRules, Missing]
    };

    pub fn of(report: &Report) -> Self {
        match report.state {
            State::Pass if report.fault().is_some() => Self::Lucky,
            State::Pass => Self::Pass,
            State::Wrong if report.is_layout_only => Self::Layout,
            State::Wrong => Self::Wrong,
            State::Crash => Self::Crash,
            State::Timeout => Self::Timeout,
            State::CompileError if report.breaks_rules => Self::BreaksRules,
            State::CompileError => Self::CompileError,
        }
    }

    /// In stored keys and element ids.
    pub fn name(self) -> &'static str {
        ["pass", "lucky", "layout", "wrong", "crash", "timeout", "compile-error", "rules", "missing"]
            [self as usize]
    }

    pub fn title(self) -> Phrase {
        use words::*;
        [PASS, LUCKY, LAYOUT, WRONG, CRASH, TIMEOUT, COMPILE_ERROR, BREAKS_RULES, MISSING][self as usize]
    }

    fn usual_points(self) -> Points {
        Points(match self {
            Self::Pass => 10_000,
            Self::Lucky | Self::Layout => 8000,
            _ => 0,
        })
    }
}

/// In hundredths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    /// Up to two decimals, after a point or a comma.
    pub fn read(text: &str) -> Option<Self> {
        let text = fold(text);
        let (whole, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let is_digits = whole.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit());
        let is_number = is_digits && decimals.len() <= 2 && whole.len() + decimals.len() > 0;
        let hundredths = format!("{whole}{decimals:0<2}").parse().ok().filter(|_| is_number)?;
        (hundredths <= 100 * MOST_POINTS).then_some(Self(hundredths))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = format!(".{:02}", self.0 % 100);
        write!(formatter, "{}{}", self.0 / 100, decimals.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Any but the one on which students practise.
pub fn read_seed(text: &str) -> Option<u64> {
    typed_number(text).filter(|seed| *seed != judge::SEED)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    Seed(u64),
    Points(Grade, Points),
    /// For the submission with this digest. `None` gives it its grade's points again.
    ByHand(u64, Option<Points>),
}

fn key_start(slug: &str) -> String {
    format!("xiti.v1.marking.{slug}.")
}

impl Change {
    /// The key and the text that store it.
    pub fn stored(self, slug: &str) -> (String, String) {
        let (name, text) = match self {
            Self::Seed(seed) => ("seed".into(), seed.to_string()),
            Self::Points(grade, points) => (format!("points.{}", grade.name()), points.to_string()),
            Self::ByHand(digest, points) => {
                (format!("hand.{digest:016x}"), points.map(|points| points.to_string()).unwrap_or_default())
            }
        };
        (key_start(slug) + &name, text)
    }

    fn read(name: &str, text: &str) -> Option<Self> {
        Some(match name.split_once('.').unwrap_or((name, "")) {
            ("seed", "") => Self::Seed(read_seed(text)?),
            ("points", name) => {
                Self::Points(*Grade::ALL.iter().find(|one| one.name() == name)?, Points::read(text)?)
            }
            ("hand", digest) => Self::ByHand(u64::from_str_radix(digest, 16).ok()?, Points::read(text)),
            _ => return None,
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scheme {
    /// `None` until one has been drawn.
    pub seed: Option<u64>,
    points: BTreeMap<Grade, Points>,
    by_hand: BTreeMap<u64, Points>,
}

impl Scheme {
    /// From all the `keys` in storage. What is damaged is passed over.
    pub fn read(slug: &str, keys: &[String], load: impl Fn(&str) -> Option<String>) -> Self {
        let (start, mut scheme) = (key_start(slug), Self::default());
        for change in keys.iter().filter_map(|key| Change::read(key.strip_prefix(&start)?, &load(key)?)) {
            scheme.change(change);
        }
        scheme
    }

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Seed(seed) => self.seed = Some(seed),
            Change::Points(grade, points) => drop(self.points.insert(grade, points)),
            Change::ByHand(digest, Some(points)) => drop(self.by_hand.insert(digest, points)),
            Change::ByHand(digest, None) => drop(self.by_hand.remove(&digest)),
        }
    }

    pub fn points(&self, grade: Grade) -> Points {
        self.points.get(&grade).copied().unwrap_or(grade.usual_points())
    }

    pub fn by_hand(&self, digest: u64) -> Option<Points> {
        self.by_hand.get(&digest).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::marking::testing::class_of;
    use crate::testing;

    const VERSION_1: [(&str, &str); 3] = [
        ("xiti.v1.marking.sum.seed", "4711"),
        ("xiti.v1.marking.sum.points.compile-error", "2.5"),
        ("xiti.v1.marking.sum.hand.3cf44fdd23bcc667", "7"),
    ];

    fn read(slug: &str, stored: &[(&str, &str)]) -> Scheme {
        let stored = BTreeMap::from_iter(stored.iter().map(|&(key, text)| (key.to_owned(), text.to_owned())));
        Scheme::read(slug, &Vec::from_iter(stored.keys().cloned()), |key| stored.get(key).cloned())
    }

    #[test]
    fn version_1_opens_for_ever() {
        let digest = class_of(&["Ann_12_assignsubmission_file/main.c"]).submissions[0].digest;
        let changes = [
            Change::Seed(4711),
            Change::Points(Grade::CompileError, Points(250)),
            Change::ByHand(digest, Some(Points(700))),
        ];
        assert_eq!(
            changes.map(|change| change.stored("sum")),
            VERSION_1.map(|(key, text)| (key.into(), text.into()))
        );
        let scheme = read("sum", &VERSION_1);
        assert_eq!((scheme.seed, scheme.points(Grade::CompileError)), (Some(4711), Points(250)));
        assert_eq!((scheme.by_hand(digest), scheme.points(Grade::Pass)), (Some(Points(700)), Points(10_000)));
        assert_eq!(read("su", &VERSION_1), Scheme::default());
    }

    #[test]
    fn damage_and_the_students_seed_are_passed_over() {
        let stored = [(VERSION_1[0].0, "1"), (VERSION_1[1].0, "many"), (VERSION_1[2].0, "")];
        assert_eq!(read("sum", &stored), Scheme::default());
    }

    #[test]
    fn points_are_read_as_they_are_typed_and_written() {
        for typed in ["8.5", " 8,50 ", "８．５"] {
            assert_eq!(Points::read(typed), Some(Points(850)));
        }
        assert_eq!(
            ["", ".", "-1", "+1", "1,000", "1e2", "100001", "9999999999"].map(Points::read),
            [None; 8]
        );
        testing::for_all(500, 0..=100 * MOST_POINTS, |hundredths| {
            assert_eq!(Points::read(&Points(hundredths).to_string()), Some(Points(hundredths)));
        });
    }
}
