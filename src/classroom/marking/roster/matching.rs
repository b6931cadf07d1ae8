//! Whose each submission is: by a number in its names, the student's name, or the system's number.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Enrolled, LONG_NUMBER, Roster};
use crate::classroom::marking::reading::Submission;
use crate::input::fold;

/// Of letters, digits or marks. `B07-123` has four.
const MOST_RUNS: usize = 5;

#[derive(Debug, Default, PartialEq)]
pub struct Matched {
    /// For each submission. `None` for one from outside the roster.
    pub owners: Vec<Option<Enrolled>>,
    pub absent: Vec<Enrolled>,
}

/// Spreadsheets drop leading zeros, and students type letters in either case.
pub fn key_of(number: &str) -> String {
    let is_digits = number.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits { format!("{:0>1}", number.trim_start_matches('0')) } else { number.to_ascii_lowercase() }
}

impl Roster {
    pub fn matched(&self, submissions: &[Submission]) -> Matched {
        let candidates: Vec<_> = submissions.iter().map(candidates).collect();
        let score = |list: &[Enrolled]| {
            let mut owners = by_number(list, &candidates);
            by_id(list, submissions, &mut owners);
            BTreeSet::from_iter(owners.into_iter().flatten()).len()
        };
        // The likeliest column gives way only to one that plainly names the files.
        let merit = |(at, list): &(usize, &Vec<Enrolled>)| {
            (Some(score(list)).filter(|score| 2 * score > submissions.len().min(list.len())), Reverse(*at))
        };
        let Some((_, list)) = self.0.iter().enumerate().max_by_key(merit) else { return Matched::default() };
        let mut owners = by_number(list, &candidates);
        by_name(list, submissions, &mut owners);
        by_id(list, submissions, &mut owners);
        let present = BTreeSet::from_iter(owners.iter().flatten());
        let absent = (0..list.len()).filter(|at| !present.contains(at)).map(|at| list[at].clone()).collect();
        Matched { owners: owners.iter().map(|owner| owner.map(|at| list[at].clone())).collect(), absent }
    }
}

/// The keys of all that could be a student number in its names, those of the student's own name first. Digits
/// are never cut from digits, nor letters from letters, and a short number must stand alone.
fn candidates(submission: &Submission) -> Vec<String> {
    let kind = |letter: &char| (letter.is_ascii_digit(), letter.is_ascii_alphabetic());
    let mut found = Vec::new();
    for label in [&submission.identity.name].into_iter().chain(&submission.labels) {
        let letters: Vec<_> = fold(label).chars().collect();
        let runs: Vec<_> = letters.chunk_by(|first, second| kind(first) == kind(second)).collect();
        let is_word = |at: usize| runs.get(at).is_some_and(|run| run[0].is_ascii_alphanumeric());
        // The longest first.
        for count in (1..=MOST_RUNS.min(runs.len())).rev() {
            for start in (0..=runs.len() - count).filter(|at| is_word(*at) && is_word(at + count - 1)) {
                let text = String::from_iter(runs[start..start + count].concat());
                let stands_alone = !is_word(start.wrapping_sub(1)) && !is_word(start + count);
                let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
                found.extend(
                    (has_digit && (stands_alone || text.len() >= LONG_NUMBER)).then(|| key_of(&text)),
                );
            }
        }
    }
    found
}

fn places(list: &[Enrolled]) -> BTreeMap<String, usize> {
    list.iter().enumerate().map(|(at, student)| (key_of(&student.number), at)).collect()
}

fn by_number(list: &[Enrolled], candidates: &[Vec<String>]) -> Vec<Option<usize>> {
    let places = places(list);
    let hits = |keys: &Vec<String>| Vec::from_iter(keys.iter().filter_map(|key| places.get(key).copied()));
    let hits: Vec<_> = candidates.iter().map(hits).collect();
    let mut spread = vec![0; list.len()];
    hits.iter().flat_map(BTreeSet::from_iter).for_each(|at| spread[*at] += 1);
    // A number in everyone's names is the exercise's.
    let best: Vec<_> = hits.iter().map(|hits| hits.iter().copied().min_by_key(|at| spread[*at])).collect();
    let mut claims = vec![0; list.len()];
    best.iter().flatten().for_each(|at| claims[*at] += 1);
    let is_sure = |at: &usize| claims[*at] == 1 || list[*at].number.len() >= LONG_NUMBER;
    best.iter().map(|at| at.filter(is_sure)).collect()
}

/// Namesakes are never guessed at.
fn by_name(list: &[Enrolled], submissions: &[Submission], owners: &mut [Option<usize>]) {
    let squeezed = |name: &str| -> String {
        name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
    };
    let mut bearers = BTreeMap::<_, (BTreeSet<_>, Vec<_>)>::new();
    for (at, Enrolled { name, .. }) in list.iter().enumerate() {
        for spelling in [squeezed(name), squeezed(&String::from_iter(name.split_whitespace().rev()))] {
            bearers.entry(spelling).or_default().0.insert(at);
        }
    }
    for (at, submission) in submissions.iter().enumerate() {
        bearers.entry(squeezed(&submission.identity.name)).or_default().1.push(at);
    }
    for (name, (students, handed_in)) in bearers {
        if let ([student], [at], false) = (&Vec::from_iter(students)[..], &handed_in[..], name.is_empty()) {
            claim(owners, *at, *student);
        }
    }
}

/// Only where most of the shorter list is found in the other, since a few may be by chance.
fn by_id(list: &[Enrolled], submissions: &[Submission], owners: &mut [Option<usize>]) {
    let places = places(list);
    let numbered = submissions.iter().enumerate().filter(|(_, one)| !one.identity.id.is_empty());
    let listed = |(at, one): (usize, &Submission)| Some((at, *places.get(&key_of(&one.identity.id))?));
    let pairs: Vec<_> = numbered.clone().filter_map(listed).collect();
    if 2 * pairs.len() > numbered.count().min(list.len()) {
        pairs.into_iter().for_each(|(at, student)| claim(owners, at, student));
    }
}

/// Unless either is spoken for.
fn claim(owners: &mut [Option<usize>], submission: usize, student: usize) {
    if owners[submission].is_none() && !owners.contains(&Some(student)) {
        owners[submission] = Some(student);
    }
}
