//! The names of all pages. It holds no logic, so every download can carry it.

use crate::i18n::{Phrase, phrase};
use crate::link::{Route, Tab};

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub slug: &'static str,
    pub course: &'static Course,
    pub title: Phrase,
}

impl Entry {
    /// Whether it is set by a course, and so has a Check tab.
    pub fn is_coursework(&self) -> bool {
        self.course != &TOOLS
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Course {
    pub region: Phrase,
    pub name: Phrase,
}

macro_rules! entries {
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        &[&super::scratchpad::ENTRY, $(&super::$course::$name::ENTRY),*]
    };
}

/// The scratchpad, and then the list.
pub const ENTRIES: &[&Entry] = super::list::each!(entries);

pub fn find(slug: &str) -> Option<&'static Entry> {
    ENTRIES.iter().chain(&[&NEW, &OWN]).copied().find(|entry| entry.slug == slug)
}

/// The page and tab that a route names, if there is one.
pub fn page_at(route: &Route) -> Option<(&'static Entry, Tab)> {
    let (entry, tab) = (find(route.slug()?)?, route.tab()?);
    (tab == Tab::Main || entry.is_coursework()).then_some((entry, tab))
}

/// The form in which a teacher writes an exercise.
pub const NEW: Entry =
    Entry {
        slug: "new", course: &TOOLS, title: phrase!("Write an exercise", "自己出題", "自己出题")
    };

/// Whichever exercise the link or a file holds.
pub const OWN: Entry = Entry {
    slug: "own",
    course: &TEACHERS,
    title: phrase!("Open an exercise's file", "開啟習題檔", "打开习题文件"),
};

pub const TEACHERS: Course = Course {
    region: phrase!("Teachers' own", "老師自編", "教师自编"),
    name: phrase!(
        "Written by whoever sent it, not by Xiti",
        "由分享者編寫，不是 Xiti 的習題",
        "由分享者编写，不是 Xiti 的习题"
    ),
};

pub const EXAM: Course = Course {
    region: phrase!("Hong Kong", "香港", "香港"),
    name: phrase!("School exam paper CS1999", "中學試卷 CS1999", "中学试卷 CS1999"),
};

pub const TEXTBOOK: Course = Course {
    region: phrase!("Mainland China", "中國大陸", "中国大陆"),
    name: phrase!(
        "Textbook 新形态C语言程序设计游戏化任务教程, chapter 6",
        "教材《新形态C语言程序设计游戏化任务教程》第 6 章",
        "教材《新形态C语言程序设计游戏化任务教程》第 6 章"
    ),
};

pub const HOMEWORK: Course = Course {
    region: phrase!("Taiwan", "台灣", "台湾"),
    name: phrase!(
        "National Taiwan Normal University, Computer Programming I (2023), homework 4",
        "國立臺灣師範大學「程式設計（一）」（2023）作業 4",
        "台湾师范大学“程序设计（一）”（2023）作业 4"
    ),
};

pub const TOOLS: Course = Course {
    region: phrase!("Games and tools", "遊戲與工具", "游戏与工具"),
    name: phrase!("Any program, xiangqi and mahjong", "任何程式、象棋與麻將", "任何程序、象棋与麻将"),
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;

    fn page(path: &str) -> Option<(&'static str, Tab)> {
        page_at(&Link::parse(path).route).map(|(entry, tab)| (entry.slug, tab))
    }

    #[test]
    fn a_page_is_found_however_its_slug_is_written() {
        for Entry { slug, .. } in ENTRIES {
            let escaped: String = slug.bytes().map(|byte| format!("%{byte:02x}")).collect();
            assert_eq!(page(&format!("#/{escaped}/?in=1")), Some((*slug, Tab::Main)));
        }
    }

    #[test]
    fn only_coursework_has_a_check_tab() {
        for entry in ENTRIES {
            let tab = entry.is_coursework().then_some((entry.slug, Tab::Check));
            assert_eq!(page(&format!("{}/check", entry.slug)), tab);
            assert_eq!(page(&format!("{}/che", entry.slug)), None);
        }
        assert_eq!(["no-such-page", "no-such-page/check", "new/check", "c/mark"].map(page), [None; 4]);
        assert_eq!(page("own/mark"), Some(("own", Tab::Mark)));
    }
}
