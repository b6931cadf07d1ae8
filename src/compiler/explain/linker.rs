//! What is wrong with a program whose files each compile.

use super::words;
use crate::compiler::instrument::Sites;
use crate::compiler::log::LinkError;
use crate::compiler::{Diagnostic, Severity, Source, mangling, mend, scaffold, scan};

pub fn link_error(error: &LinkError, line: &str, sites: &Sites, files: &[&Source]) -> Diagnostic {
    let (LinkError::Undefined(symbol) | LinkError::Misdeclared(symbol)) = error else {
        return Diagnostic::new(Severity::Error, words::TOO_BIG).quoting(line);
    };
    let (name, call) = (mangling::readable(symbol), sites.first_call(symbol));
    let own = files.iter().flat_map(|file| {
        let functions = scan::functions(&file.text).into_iter();
        functions.map(|function| (function.name.text, Some(file.place_of(function.name.start))))
    });
    let (message, place) = if matches!(error, LinkError::Misdeclared(_)) {
        (words::misdeclared(&name), call)
    } else if call.as_ref().is_some_and(|(file, _)| file == scaffold::HARNESS) {
        match likeliest(&name, own, true) {
            Some((same, place)) if same == name => (words::other_form(&name), place),
            Some((other, place)) => (words::rename(&name, other), place),
            None => (words::wanted(&name), None),
        }
    } else {
        let standard =
            mend::HEADERS.iter().flat_map(|(_, names)| names.split_whitespace()).map(|name| (name, None));
        match likeliest(&name, own.chain(standard), false) {
            Some((same, _)) if same == name => (words::other_form(&name), call),
            Some((other, _)) => (words::misspelt(&name, other), call),
            None => (words::undefined(&name), call),
        }
    };
    Diagnostic::new(Severity::Error, message).placed(place).quoting(line)
}

/// The name that was probably meant. If `may_be_longer`, `applyRules` will do for `rules`.
fn likeliest<'a, T>(
    name: &str,
    known: impl Iterator<Item = (&'a str, T)>,
    may_be_longer: bool,
) -> Option<(&'a str, T)> {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let distance = |other: &str| {
        let (wanted, other) = (plain(name), plain(other));
        let distance = strsim::osa_distance(&wanted, &other);
        (distance <= wanted.len() / 3 || may_be_longer && other.contains(&wanted)).then_some(distance)
    };
    let near = known.filter_map(|candidate| Some(((distance(candidate.0)?, candidate.0 != name), candidate)));
    near.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}
