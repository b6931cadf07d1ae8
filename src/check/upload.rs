//! What a student opens: files as editors save them, a folder, or a zip. A worker reads it, since the tables
//! for Big5 and GBK are large.

use serde::{Deserialize, Serialize};

use super::request::Recipe;
use super::service::Assignment;
use super::{draft, pick};
use crate::compiler::Source;
use crate::i18n::{Text, phrases};
use crate::input::archive;
use crate::input::decode::{self, Decoded};
use crate::jobs::{Call, Worker};

/// Of the source files in a whole submission.
pub const MOST_FILES: usize = 500;
pub const MOST_BYTES: usize = 16 << 20;
/// Folders that tools make.
const NOT_THE_AUTHORS: [&str; 2] = ["__MACOSX", "CMakeFiles"];

phrases! {
    NO_SOURCES: "There is no C or C++ file in what was opened. An archive must be a zip, with no other archive inside it.",
        "開啟的內容裡沒有 C 或 C++ 檔案。壓縮檔必須是 zip，而且裡面不能再包一層壓縮檔。", "打开的内容里没有 C 或 C++ 文件。压缩包必须是 zip，而且里面不能再套一层压缩包。";
    too_much(files, size): "That is too large: a submission may hold up to {files} source files, and {size} MiB of them.",
        "內容太大：一份作業最多 {files} 個原始檔，合計 {size} MiB。", "内容太大：一份作业最多 {files} 个源文件，合计 {size} MiB。";
    NONE_PICKED: "None of these files has what this exercise asks for. Tick those that you mean.",
        "這些檔案都沒有這一題要求的函式，請勾選你要的檔案。", "这些文件都没有这道题要求的函数，请勾选你要的文件。";
}

#[derive(Serialize, Deserialize)]
pub struct Upload {
    pub subject: Recipe,
    /// Paths and bytes, of sources and zips.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Call for Upload {
    const SERVED_BY: Worker = Worker::Judge;
    const ID: &'static str = "upload";
    type Update = ();
    type Reply = Result<Opened, Text>;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub files: Vec<Found>,
    /// A whole submission takes the draft's place. A few files of one program are added to it.
    pub is_whole: bool,
    pub notes: Vec<Text>,
    /// The name and both readings of each file that fits Big5 and GBK. The one in `files` comes first.
    pub in_doubt: Vec<(String, Vec<Decoded>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub path: String,
    /// Named without its folders.
    pub source: Source,
    pub is_picked: bool,
}

/// A source file that its author wrote, and not a hidden one or a tool's.
pub fn is_source(path: &str) -> bool {
    Source::is_named_as_one(path) && !is_hidden(path)
}

pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') && part.len() > 2 || NOT_THE_AUTHORS.contains(&part))
}

pub fn check_size(files: usize, bytes: usize) -> Result<(), Text> {
    if files > MOST_FILES || bytes > MOST_BYTES {
        Err(too_much(MOST_FILES, MOST_BYTES >> 20))
    } else {
        Ok(())
    }
}

impl Upload {
    /// `assignment` is what the recipe makes.
    pub fn open(self, assignment: &Assignment) -> Result<Opened, Text> {
        let is_packed =
            self.files.iter().any(|(path, _)| path.contains('/') || archive::is_named_as_one(path));
        let mut sources = Vec::new();
        for (path, bytes) in self.files {
            if archive::is_named_as_one(&path) {
                sources.extend(
                    archive::unpack(&bytes, is_source, MOST_BYTES).map_err(|cause| about(&path, cause))?,
                );
            } else {
                sources.push((path, bytes));
            }
            check_size(sources.len(), sources.iter().map(|(_, bytes)| bytes.len()).sum())?;
        }
        sources.sort();
        let (mut files, mut readings, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (path, bytes) in sources {
            match read(&path, &bytes) {
                Ok((source, own)) => {
                    files.push(Found { path, source, is_picked: false });
                    readings.push(own);
                }
                Err(cause) => notes.push(about(&path, cause)),
            }
        }
        if files.is_empty() {
            return Err(notes.into_iter().next().unwrap_or(NO_SOURCES.into()));
        }
        let choice = pick::pick(&files, &assignment.scaffold.wanted(), &assignment.clues);
        let is_whole = is_packed || choice.programs > 1;
        let mut in_doubt = Vec::new();
        for (at, (file, own)) in files.iter_mut().zip(readings).enumerate() {
            file.is_picked = !is_whole || choice.files.contains(&at);
            if own.len() > 1 {
                in_doubt.push((file.source.name.clone(), own));
            } else if file.is_picked && own[0].encoding != "UTF-8" {
                notes.push(decode::read_in(&file.source.name, &own[0].encoding));
            }
        }
        notes.extend((is_whole && choice.files.is_empty()).then(|| NONE_PICKED.into()));
        Ok(Opened { files, is_whole, notes, in_doubt })
    }
}

pub fn about(path: &str, cause: Text) -> Text {
    Text::of(path) + ": " + cause
}

/// A file as a source named without its folders, and each reading that fits it.
pub fn read(path: &str, bytes: &[u8]) -> Result<(Source, Vec<Decoded>), Text> {
    let name = path.rsplit('/').next().unwrap_or(path);
    draft::check_name(name)?;
    draft::check_size(1, bytes.len())?;
    let mut readings = decode::readings(bytes).map_err(|refusal| refusal.text())?;
    for Decoded { text, .. } in &mut readings {
        *text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok((Source::new(name, &readings[0].text), readings))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::archive::tests::zipped;

    fn opened(files: &[(&str, &[u8])]) -> Result<Opened, Text> {
        let files = files.iter().map(|(path, bytes)| ((*path).to_owned(), bytes.to_vec())).collect();
        let assignment = Assignment { clues: vec!["month".into()], ..Assignment::default() };
        Upload { subject: Recipe::BuiltIn("any".into()), files }.open(&assignment)
    }

    fn picks(opened: &Opened) -> Vec<(&str, bool)> {
        opened.files.iter().map(|file| (file.path.as_str(), file.is_picked)).collect()
    }

    #[test]
    fn a_big5_character_that_ends_in_a_backslash_stays_one_character() {
        let bytes = encoding_rs::BIG5.encode("puts(\"輸入成功\");\r\n").0.into_owned();
        assert!(bytes.contains(&b'\\'));
        let Opened { files, is_whole, in_doubt, .. } = opened(&[("a.c", &bytes)]).unwrap();
        assert_eq!((&files[0].source, is_whole), (&Source::new("a.c", "puts(\"輸入成功\");\n"), false));
        assert_eq!(Vec::from_iter(in_doubt[0].1.iter().map(|one| &one.encoding)), ["Big5", "GBK"]);
    }

    #[test]
    fn a_zip_gives_its_authors_sources_with_this_exercises_picked() {
        let zip = zipped(&[
            ("hw/Makefile", b"all:"),
            ("hw/2.CPP", b"int main() { int month; }"),
            ("hw/1.c", b"int main() {}"),
            ("hw/junk.c", b"\0\xff"),
            ("__MACOSX/hw/._1.c", b"\0"),
        ]);
        let opened = opened(&[("HW.ZIP", &zip)]).unwrap();
        assert_eq!((picks(&opened), opened.is_whole), (vec![("hw/1.c", false), ("hw/2.CPP", true)], true));
        assert!(opened.notes[0].in_lang(crate::i18n::Lang::En).starts_with("hw/junk.c: "));
    }

    #[test]
    fn loose_files_are_all_taken_unless_they_are_several_programs() {
        let (first, second) = (("a.c", &b"int main() {}"[..]), ("month.c", &b"int main() {}"[..]));
        assert_eq!(picks(&opened(&[first, ("b.h", b"")]).unwrap()), [("a.c", true), ("b.h", true)]);
        assert_eq!(picks(&opened(&[first, second]).unwrap()), [("a.c", false), ("month.c", true)]);
        assert_eq!(opened(&[("a.zip", &zipped(&[("README", b"")]))]), Err(NO_SOURCES.into()));
    }
}
