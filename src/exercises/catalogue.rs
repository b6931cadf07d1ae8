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

/// The scratchpad, which is in the Check tab's download, and then the list.
pub const ENTRIES: &[&Entry] = super::list::each!(entries);

pub fn find(slug: &str) -> Option<&'static Entry> {
    ENTRIES.iter().chain(&[&NEW, &OWN]).copied().find(|entry| entry.slug == slug)
}

/// The page and tab that a route names, if there is one.
pub fn page_at(route: &Route) -> Option<(&'static Entry, Tab)> {
    let (entry, tab) = (find(route.slug()?)?, route.tab()?);
    (tab == Tab::Main || entry.is_coursework()).then_some((entry, tab))
}

macro_rules! folders {
    ($($kind:ident $course:ident::$name:ident$(::$exercise:ident)?,)*) => {
        &["check", $(stringify!($course)),*]
    };
}

/// The download that holds a route's page. Any download can draw a route that has none.
pub fn download_for(route: &Route) -> Option<&'static str> {
    const FOLDERS: &[&str] = super::list::each!(folders);
    if *route == Route::Catalogue {
        return Some("site");
    }
    let (entry, tab) = page_at(route)?;
    match (ENTRIES.iter().position(|known| known.slug == entry.slug), tab) {
        (Some(at), Tab::Main) => Some(FOLDERS[at]),
        (Some(_), Tab::Check) => Some("check"),
        (None, _) | (_, Tab::Mark) => Some("classroom"),
    }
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
    use std::path::Path;

    use super::*;
    use crate::link::Link;

    fn download_at(path: &str) -> Option<&'static str> {
        download_for(&Link::parse(path).route)
    }

    #[test]
    fn a_page_is_in_the_download_of_its_folder_however_its_slug_is_written() {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        assert_eq!(download_at("c"), Some("check"));
        for Entry { slug, .. } in &ENTRIES[1..] {
            let download = download_at(slug).unwrap();
            assert!(source.join(format!("web/pages/{download}/{}", slug.replace('-', "_"))).is_dir());
            assert!(source.join(format!("bin/{download}.rs")).is_file());
            let escaped: String = slug.bytes().map(|byte| format!("%{byte:02x}")).collect();
            assert_eq!(download_at(&format!("#/{escaped}/?in=1")), Some(download));
        }
    }

    #[test]
    fn only_coursework_has_a_check_tab_and_other_routes_need_no_download() {
        for entry in ENTRIES {
            assert_eq!(
                download_at(&format!("{}/check", entry.slug)),
                entry.is_coursework().then_some("check")
            );
            assert_eq!(download_at(&format!("{}/che", entry.slug)), None);
        }
        assert_eq!(["no-such-page", "no-such-page/check", "new/check", "c/mark"].map(download_at), [None; 4]);
    }

    #[test]
    fn the_catalogue_and_the_teachers_pages_have_downloads_of_their_own() {
        assert_eq!(download_at(""), Some("site"));
        let marking = format!("{}/mark", ENTRIES[1].slug);
        assert_eq!(
            ["new", "own", "own/check", "own/mark", &marking].map(download_at),
            [Some("classroom"); 5]
        );
    }
}
