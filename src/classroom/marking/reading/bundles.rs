//! Which files are one student's.

use std::collections::{BTreeMap, BTreeSet};

use super::naming::{self, Identity, Named};
use super::unpack::{Content, Item};
use crate::check::upload;
use crate::classroom::marking::words;
use crate::compiler::{Source, scan};
use crate::i18n::Text;
use crate::input::archive;

pub struct Bundle {
    pub identity: Identity,
    pub is_late: bool,
    /// Their paths hold nothing that a system added.
    pub items: Vec<Item>,
}

/// In order of name. Fails where nobody has handed in anything that can be read.
pub fn by_student(items: Vec<Item>) -> Result<Vec<Bundle>, Text> {
    let items = unwrapped(items);
    let is_canvas = is_from_canvas(&items);
    let mut bundles = BTreeMap::new();
    for item in items {
        let Some((identity, is_late, path)) = owner(&item, is_canvas) else { continue };
        let order = (sorting_key(&identity.name), sorting_key(&identity.id), identity.clone());
        let bundle = bundles.entry(order).or_insert(Bundle { identity, is_late, items: Vec::new() });
        bundle.is_late |= is_late;
        bundle.items.push(Item { path, ..item });
    }
    let bundles = Vec::from_iter(bundles.into_values().filter(|bundle| !bundle.is_stray_header()));
    let items = || bundles.iter().flat_map(|bundle| &bundle.items);
    let cause = |item: &Item| match &item.content {
        Content::Spoilt(cause) => Some(upload::about(&item.path, cause.clone())),
        _ => None,
    };
    let has_text = items().any(|item| matches!(item.content, Content::Source(_) | Content::OnlineText(_)));
    match items().find_map(cause) {
        _ if has_text => Ok(bundles),
        Some(cause) => Err(cause),
        None if bundles.len() > 1 => Ok(bundles),
        None => Err(words::NO_STUDENTS.into()),
    }
}

/// Without the folders and zips that lie round everything, nor the stray files beside those.
fn unwrapped(mut items: Vec<Item>) -> Vec<Item> {
    while let Some(length) = wrapper(&items).map(str::len) {
        items.retain(|item| item.path.contains('/'));
        items.iter_mut().for_each(|item| drop(item.path.drain(..=length)));
    }
    items
}

fn wrapper(items: &[Item]) -> Option<&str> {
    let is_by_system = |part: &str| naming::moodle(part).or_else(|| naming::canvas(part)).is_some();
    let is_stray = |item: &&Item| {
        !item.path.contains('/') && matches!(item.content, Content::Other) && !is_by_system(&item.path)
    };
    let mut tops = items.iter().filter(|item| !is_stray(item)).map(|item| Some(item.path.split_once('/')?.0));
    let top = tops.next()??;
    (tops.all(|other| other == Some(top)) && !is_one_students(top, items)).then_some(top)
}

/// Whether the one folder or zip that holds all the `items` is a student's, and not a class's.
fn is_one_students(top: &str, items: &[Item]) -> bool {
    let is_main = |item: &Item| item.is_source() && stem(top_of(&item.path).1) == "/main";
    let is_upload = archive::is_named_as_one(top) && naming::canvas(top).is_some();
    let mut programs = items.iter().filter(|item| functions(item).iter().any(|name| name == "main"));
    naming::moodle(top).is_some() || (is_upload || items.iter().any(is_main)) && programs.nth(1).is_none()
}

fn functions(item: &Item) -> Vec<String> {
    let Content::Source(bytes) = &item.content else { return Vec::new() };
    let text = String::from_utf8_lossy(bytes);
    scan::functions(&text).iter().map(|function| function.name.text.to_owned()).collect()
}

/// Dates and exercise numbers, as in `hw_1_2_name.c`, only look like Canvas's numbers: those never repeat.
fn is_from_canvas(items: &[Item]) -> bool {
    let tops = BTreeSet::from_iter(items.iter().map(|item| top_of(&item.path).0));
    let (mut uploads, mut names) = (BTreeMap::new(), BTreeMap::new());
    tops.into_iter().filter_map(naming::canvas).all(|Named { identity, upload, own_name, .. }| {
        // The members of a group each get a copy of its file.
        upload.is_none_or(|upload| *uploads.entry(upload).or_insert(own_name) == own_name)
            && *names.entry(identity.id).or_insert(identity.name.clone()) == identity.name
    })
}

/// The first part of a path, and the rest with the slash before it.
fn top_of(path: &str) -> (&str, &str) {
    path.split_at(path.find('/').unwrap_or(path.len()))
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whose it is, whether it was late, and its path as the student gave it. `None` for a stray file.
fn owner(item: &Item, is_canvas: bool) -> Option<(Identity, bool, String)> {
    let by_system = |named: Named, rest: &str| {
        let path = [named.own_name, rest].concat().trim_start_matches('/').to_owned();
        (named.identity, named.is_late, path)
    };
    let mut path = item.path.as_str();
    while !path.is_empty() {
        let (part, rest) = top_of(path);
        if let Some(named) = naming::moodle(part) {
            return Some(by_system(named, rest));
        }
        path = rest.trim_start_matches('/');
    }
    let (top, rest) = top_of(&item.path);
    if let Some(named) = naming::canvas(top).filter(|_| is_canvas) {
        return Some(by_system(named, rest));
    }
    let is_folder = !rest.is_empty() && !archive::is_named_as_one(top);
    let name = if is_folder { top } else { stem(top).trim_end_matches(".tar") };
    let is_stray = rest.is_empty() && matches!(item.content, Content::Other);
    (!is_stray).then(|| (Identity { name: name.into(), ..Identity::default() }, false, item.path.clone()))
}

impl Bundle {
    /// A header that lies beside the students' files, as the teacher's own does, is no student.
    fn is_stray_header(&self) -> bool {
        let is_bare_header = |item: &Item| {
            !item.path.contains('/') && Source::new(&item.path, "").is_header() && functions(item).is_empty()
        };
        self.identity.system == naming::System::None && self.items.iter().all(is_bare_header)
    }
}

/// By which `s2` comes before `S10`.
fn sorting_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let small = name.to_lowercase();
    let runs = small.as_bytes().chunk_by(|first, second| first.is_ascii_digit() == second.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}
