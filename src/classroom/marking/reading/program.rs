//! The program for this exercise among one student's files.

use std::collections::{BTreeMap, BTreeSet};

use super::naming::{self, Identity, System};
use super::online_text;
use super::unpack::{Content, Item};
use crate::check::service::Assignment;
use crate::check::upload::{self, Found};
use crate::check::{draft, pick};
use crate::classroom::marking::words;
use crate::compiler::{Source, scan};
use crate::i18n::Text;
use crate::input::decode;

/// Of the files that could not be used.
const MOST_NAMED: usize = 3;

/// Its files, and what the teacher should know. Where there are no files, that says why.
pub fn find(items: Vec<Item>, owner: &Identity, assignment: &Assignment) -> (Vec<Source>, Vec<Text>) {
    let (mut found, mut typed, mut others, mut notes) = (Vec::new(), None, Vec::new(), Vec::new());
    for Item { path, content } in items {
        match content {
            Content::Source(bytes) => match upload::read(&path, &bytes) {
                Ok((source, _)) => found.push(Found { path, source, is_picked: false }),
                Err(cause) => notes.push(upload::about(&path, cause)),
            },
            Content::OnlineText(html) => {
                typed = decode::text(&html).ok().map(|html| online_text::plain(&html))
            }
            Content::Spoilt(cause) => notes.push(upload::about(&path, cause)),
            Content::Other => {
                others.extend(path.rsplit('/').next().filter(|name| !name.is_empty()).map(String::from))
            }
        }
    }
    // An encrypted zip has the same fault in every file.
    notes.truncate(MOST_NAMED);
    found.sort_by(|first, second| first.path.cmp(&second.path));
    if matches!(owner.system, System::Canvas | System::AnonymousCanvas) {
        restore_names(&mut found);
    }
    let outcome = match typed {
        _ if found.iter().any(|file| !file.source.text.trim().is_empty()) => choose(&found, assignment),
        Some(text) if text.contains('{') && text.contains(';') => {
            Ok((vec![Source::new("main.c", &text)], Some(words::FROM_TEXT.into())))
        }
        _ if !notes.is_empty() => return (Vec::new(), notes),
        _ if !found.is_empty() => Err(words::EMPTY.into()),
        _ if !others.is_empty() => Err(words::only(Text::list(others.iter().take(MOST_NAMED)))),
        Some(_) => Err(words::NO_PROGRAM_IN_TEXT.into()),
        None => Err(words::NO_SOURCE.into()),
    };
    let (mut files, note) = outcome.unwrap_or_else(|cause| (Vec::new(), Some(cause)));
    // A lone file bears its student's name, which would keep its copies from being judged as one.
    if let [file] = &mut files[..]
        && let Some(extension) = file.name.strip_prefix(&owner.name).filter(|rest| rest.starts_with('.'))
        && !file.is_header()
    {
        file.name = format!("main{extension}");
    }
    notes.extend(note);
    (files, notes)
}

fn choose(found: &[Found], assignment: &Assignment) -> Result<(Vec<Source>, Option<Text>), Text> {
    upload::check_size(found.len(), found.iter().map(|file| file.source.text.len()).sum())?;
    let choice = pick::pick(found, &assignment.scaffold.wanted(), &assignment.clues);
    // Where `main` is misspelt or a brace is missing, the compiler says so best.
    let is_taken = |at: &usize| choice.files.is_empty() || choice.files.contains(at);
    let mut names = BTreeSet::new();
    let taken = (0..found.len()).filter(is_taken).map(|at| &found[at]);
    let taken: Vec<_> = taken.filter(|file| names.insert(&file.source.name)).collect();
    let files: Vec<_> = taken.iter().map(|file| file.source.clone()).collect();
    draft::check_files(&files)?;
    let paths = || Text::list(taken.iter().map(|file| &file.path));
    let was_chosen = choice.programs > 1 && taken.len() < found.len();
    Ok((files, was_chosen.then(|| words::chosen(choice.programs, paths()))))
}

/// Gives the last upload of a file its first name again, by which the other files include it.
fn restore_names(found: &mut Vec<Found>) {
    let includes = found.iter().flat_map(|file| scan::includes(&file.source.text));
    let included: BTreeSet<_> = includes.map(|include| include.text.to_owned()).collect();
    let mut uploads = BTreeMap::<_, Vec<_>>::new();
    for file in std::mem::take(found) {
        let (first_name, number) = naming::before_renaming(&file.path);
        // Canvas renames nothing inside a zip.
        let is_own_name = file.path.contains('/') || included.contains(&file.path);
        let (name, number) = if is_own_name { (file.path.clone(), 0) } else { (first_name, number) };
        uploads.entry(name).or_default().push((number, file));
    }
    for (name, mut versions) in uploads {
        versions.sort_by_key(|(number, _)| *number);
        // `hw-1.c` and `hw-2.c`, with no `hw.c`, are two programs.
        let are_several = versions.len() > 1 && versions[0].0 > 0 && !versions[0].1.source.is_header();
        if are_several || name.contains('/') {
            found.extend(versions.into_iter().map(|(_, file)| file));
        } else if let Some((_, file)) = versions.pop() {
            found.push(Found { source: Source { name, ..file.source }, ..file });
        }
    }
}
