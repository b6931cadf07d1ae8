//! Everything that was opened as one list of files, in which a zip counts as a folder.

use serde::{Deserialize, Serialize};

use super::naming;
use crate::check::{draft, upload};
use crate::classroom::marking::words;
use crate::compiler::Source;
use crate::i18n::Text;
use crate::input::archive::{self, Archive};

const MOST_BYTES: u64 = 256 << 20;
const DEEPEST: usize = 3;
/// A class's zip may hold every student's whole project.
const MOST_ENTRIES: usize = 200_000;
const OTHER_ARCHIVES: [&str; 5] = [".rar", ".7z", ".tar", ".gz", ".tgz"];
const LITTER: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// A file that the teacher has opened.
#[derive(Serialize, Deserialize)]
pub struct Given {
    pub path: String,
    pub size: u64,
    /// Only if it [`is_worth_reading`], and could be read.
    #[serde(with = "serde_bytes")]
    pub bytes: Option<Vec<u8>>,
}

pub struct Item {
    pub path: String,
    pub content: Content,
}

pub enum Content {
    Source(Vec<u8>),
    OnlineText(Vec<u8>),
    /// It may hold a program, and this is why it cannot be read.
    Spoilt(Text),
    Other,
}

impl Item {
    pub fn is_source(&self) -> bool {
        matches!(self.content, Content::Source(_))
    }
}

fn may_hold_program(path: &str) -> bool {
    let is_text = Source::is_named_as_one(path) || naming::is_online_text(path);
    (is_text || archive::is_named_as_one(path)) && !upload::is_hidden(path)
}

/// Of any other file, only the name matters.
pub fn is_worth_reading(path: &str, size: u64) -> bool {
    let most = if archive::is_named_as_one(path) { MOST_BYTES } else { draft::MOST_BYTES as u64 };
    may_hold_program(path) && size <= most
}

/// Takes paths and sizes, and counts what may hold a program. One file that is past the limit by itself is
/// never read, and spoils only its own row.
pub fn check_size<'a>(files: impl IntoIterator<Item = (&'a str, u64)>) -> Result<(), Text> {
    let counted = files.into_iter().filter(|(path, size)| may_hold_program(path) && *size <= MOST_BYTES);
    if counted.map(|(_, size)| size).sum::<u64>() > MOST_BYTES { Err(too_large()) } else { Ok(()) }
}

fn too_large() -> Text {
    words::too_large(MOST_BYTES >> 20)
}

pub fn items(files: Vec<Given>) -> Result<Vec<Item>, Text> {
    let mut unpacker = Unpacker { items: Vec::new(), room: MOST_BYTES, is_alone: files.len() == 1 };
    for Given { path, size, bytes } in files {
        let bytes = is_worth_reading(&path, size).then(|| bytes.ok_or_else(|| words::UNREADABLE.into()));
        unpacker.add(path, size, bytes, 0)?;
    }
    Ok(unpacker.items)
}

/// Its methods fail only where the whole class is refused.
struct Unpacker {
    items: Vec<Item>,
    room: u64,
    /// One file was opened, so a fault of that file is not one student's.
    is_alone: bool,
}

impl Unpacker {
    /// `depth` counts the zips round the file. `bytes` is `None` where it was not worth reading.
    fn add(
        &mut self,
        path: String,
        size: u64,
        bytes: Option<Result<Vec<u8>, Text>>,
        depth: usize,
    ) -> Result<(), Text> {
        if upload::is_hidden(&path) || LITTER.iter().any(|name| path.ends_with(name)) {
            return Ok(());
        }
        let is_other_archive = OTHER_ARCHIVES.iter().any(|ending| path.to_lowercase().ends_with(ending));
        let content = match bytes {
            Some(Ok(zip)) if archive::is_named_as_one(&path) => match self.open(&path, &zip, depth)? {
                Some(content) => content,
                None => return Ok(()),
            },
            Some(Ok(bytes)) if Source::is_named_as_one(&path) => Content::Source(bytes),
            Some(Ok(bytes)) => Content::OnlineText(bytes),
            Some(Err(cause)) => Content::Spoilt(cause),
            None if may_hold_program(&path) && size > MOST_BYTES => Content::Spoilt(too_large()),
            None if may_hold_program(&path) => {
                Content::Spoilt(words::file_too_large(draft::MOST_BYTES >> 10))
            }
            None if is_other_archive => Content::Spoilt(words::OTHER_ARCHIVE.into()),
            None => Content::Other,
        };
        if let (Content::Spoilt(cause), true, 0) = (&content, self.is_alone, depth) {
            return Err(upload::about(&path, cause.clone()));
        }
        self.items.push(Item { path, content });
        Ok(())
    }

    /// Adds the files in a zip. Where there are none to add, gives what stands for the zip itself.
    fn open(&mut self, path: &str, zip: &[u8], depth: usize) -> Result<Option<Content>, Text> {
        if depth == DEEPEST {
            return Ok(Some(Content::Spoilt(words::too_deep(DEEPEST))));
        }
        let opened = Archive::open(zip, MOST_ENTRIES).and_then(|(archive, entries)| {
            check_size(entries.iter().map(|entry| (entry.path.as_str(), entry.size)))?;
            Ok((archive, entries))
        });
        let (mut archive, entries) = match opened {
            Ok(opened) => opened,
            Err(cause) => return Ok(Some(Content::Spoilt(cause))),
        };
        let before = self.items.len();
        for entry in entries {
            let is_wanted = is_worth_reading(&entry.path, entry.size);
            if is_wanted {
                self.room = self.room.checked_sub(entry.size).ok_or_else(too_large)?;
            }
            let bytes = is_wanted.then(|| {
                let bytes = archive.read(&entry, entry.size as usize)?;
                if bytes.len() as u64 > entry.size { Err(archive::DAMAGED.into()) } else { Ok(bytes) }
            });
            let parts = entry.path.split('/').filter(|part| !["", ".", ".."].contains(part));
            // An empty folder is still a student.
            let last_slash = entry.path.ends_with('/').then_some("");
            self.add(
                Vec::from_iter([path].into_iter().chain(parts).chain(last_slash)).join("/"),
                entry.size,
                bytes,
                depth + 1,
            )?;
        }
        Ok((self.items.len() == before).then(|| Content::Spoilt(words::NO_SOURCE.into())))
    }
}
