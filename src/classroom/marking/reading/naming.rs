//! What school systems add to the names of files and folders.

use serde::{Deserialize, Serialize};

const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum System {
    #[default]
    None,
    Moodle,
    Canvas,
    /// Its `id` is not the user's, so marks cannot be imported by it.
    AnonymousCanvas,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    /// The system's number. It is empty where there is none.
    pub id: String,
    pub system: System,
}

pub struct Named<'a> {
    pub identity: Identity,
    pub is_late: bool,
    /// Canvas's number for the file, which no other file has. A text entry has none.
    pub upload: Option<&'a str>,
    /// The name that the student gave. It is empty for a folder of the system's.
    pub own_name: &'a str,
}

/// As a system writes one. A date or a student number may start with a zero.
fn is_number(word: &str) -> bool {
    !word.is_empty() && !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A page that a system made of what a student typed into it.
pub fn is_online_text(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_canvas_text = || canvas(name).is_some_and(|named| named.own_name == "text.html");
    path.ends_with(".html") && (path.contains("_assignsubmission_onlinetext") || is_canvas_text())
}

/// `Name_123_assignsubmission_file`, and perhaps `_main.c`. A group may have no number.
pub fn moodle(part: &str) -> Option<Named<'_>> {
    let (who, what) = part.split_once(MOODLE_MARK)?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let identity =
        Identity { name: name.trim_end_matches('_').into(), id: id.into(), system: System::Moodle };
    let own_name = what.split_once('_').unwrap_or_default().1;
    Some(Named { identity, is_late: false, upload: None, own_name })
}

/// `name[_LATE]_<user>_<file>_main.c` or `[LATE_]anon_<id>_<file>_main.c`. A text or a link has no `<file>`.
pub fn canvas(part: &str) -> Option<Named<'_>> {
    let words: Vec<_> = part.split('_').collect();
    let is_late = |word: &str| word.eq_ignore_ascii_case("late");
    let anonymous_id_at = match words[..] {
        ["anon", ..] => Some(1),
        [first, "anon", ..] if is_late(first) => Some(2),
        _ => None,
    };
    let is_followed = |at: &usize| match words.get(at + 1..) {
        Some(["text.html" | "link.html"]) => true,
        Some([upload, _, ..]) => is_number(upload),
        _ => false,
    };
    let by_number = || (1..words.len()).find(|at| is_number(words[*at]) && is_followed(at));
    let anonymous_id_at = anonymous_id_at.filter(is_followed);
    let at = anonymous_id_at.or_else(by_number)?;
    let (name, was_late) = match (&words[..at], anonymous_id_at) {
        (_, Some(at)) => (&["anon"][..], at == 2),
        ([name @ .., last], _) if is_late(last) && !name.is_empty() => (name, true),
        (name, _) => (name, false),
    };
    let system = if anonymous_id_at.is_some() { System::AnonymousCanvas } else { System::Canvas };
    let upload = Some(words[at + 1]).filter(|word| is_number(word));
    let own_name = part.splitn(at + 2 + usize::from(upload.is_some()), '_').last()?;
    let identity = Identity { name: name.join("_"), id: words[at].into(), system };
    Some(Named { identity, is_late: was_late, upload, own_name })
}

/// The name under which `mysort-2.h` was first uploaded to Canvas, and the number that Canvas added.
pub fn before_renaming(name: &str) -> (String, u32) {
    let renamed = name.rsplit_once('.').and_then(|(stem, extension)| {
        let (stem, number) =
            stem.rsplit_once('-').filter(|(stem, number)| !stem.is_empty() && number.len() <= 2)?;
        Some((format!("{stem}.{extension}"), number.parse().ok()?))
    });
    renamed.unwrap_or_else(|| (name.to_owned(), 0))
}
