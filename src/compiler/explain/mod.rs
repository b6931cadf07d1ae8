//! The compiler's messages as a beginner needs them: the first cause first, in their own language.

mod errors;
mod habits;
mod linker;
#[cfg(test)]
mod tests;
mod warnings;
mod words;

pub use habits::habits;
pub use linker::link_error;
pub use warnings::foreseen;

use super::log::Message;
use super::scan::{self, Token};
use super::{Diagnostic, Long, Severity, Source, punctuation};

/// After this many errors, the rest can wait for the next check.
const MOST_ERRORS: usize = 5;

/// A message beside the source that it is about.
struct Context<'a> {
    message: &'a Message<'a>,
    source: &'a str,
    tokens: Vec<Token<'a>>,
    /// The index of the token that it points at.
    at: usize,
}

impl<'a> Context<'a> {
    fn new(message: &'a Message<'a>, files: &[&'a Source]) -> Self {
        let source = files.iter().find(|file| file.name == message.file).map_or("", |file| &file.text);
        let (tokens, offset) = (scan::tokens(source), scan::offset_of(source, message.line, message.column));
        Self { message, source, at: tokens.partition_point(|token| token.start < offset), tokens }
    }

    fn token(&self, offset: isize) -> &'a str {
        self.at.checked_add_signed(offset).and_then(|at| self.tokens.get(at)).map_or("", |token| token.text)
    }

    fn line(&self) -> &'a str {
        self.source.lines().nth(self.message.line.saturating_sub(1) as usize).unwrap_or_default()
    }

    fn says(&self, clue: &str) -> bool {
        self.message.text.contains(clue)
    }
}

fn diagnostic(message: &Message, severity: Severity, text: crate::i18n::Text) -> Diagnostic {
    Diagnostic::new(severity, text).at(message.file, message.line).quoting(&message.original.join("\n"))
}

/// The errors, less those that merely follow from others; or else the warnings that point to a mistake.
pub fn explained(messages: &[Message], files: &[&Source], long: Long) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    let mut has_lost_its_way = false;
    for message in messages {
        let place = Some((message.file.to_owned(), message.line));
        if found.iter().any(|known| known.place == place) {
            continue;
        }
        let is_cause = message.severity == Severity::Error || message.has_flag("invalid-pp-token");
        if let Some(mistyped) =
            mistyped(message, files).filter(|_| is_cause || message.text.contains("Unicode"))
        {
            has_lost_its_way = true;
            found.push(mistyped);
        } else if is_cause && !has_lost_its_way && found.len() < MOST_ERRORS {
            has_lost_its_way = message.is_of_syntax();
            let error =
                diagnostic(message, Severity::Error, errors::explained(&Context::new(message, files)));
            found.extend(found.iter().all(|known| known.message != error.message).then_some(error));
        }
    }
    // A lone quote in `#if 0` or a directive draws a warning, and does no harm.
    let is_refused = messages.iter().any(|message| message.severity == Severity::Error);
    found.retain(|known| is_refused || known.is_punctuation);
    if !found.is_empty() {
        return found;
    }
    for message in messages {
        let text = warnings::explained(&Context::new(message, files), long);
        let warning = text.map(|text| diagnostic(message, Severity::Warning, text));
        found.extend(warning.filter(|warning| found.iter().all(|known| known.place != warning.place)));
    }
    found
}

/// Clang reads a full-width space as a space, but gcc refuses it, so it is an error like the other marks.
fn mistyped(message: &Message, files: &[&Source]) -> Option<Diagnostic> {
    let text = &files.iter().find(|file| file.name == message.file)?.text;
    let line = scan::offset_of(text, message.line, 1)..scan::offset_of(text, message.line + 1, 1);
    let (span, meant) = punctuation::marks(text).into_iter().find(|(span, _)| line.contains(&span.start))?;
    let said = if meant == ' ' { words::WIDE_SPACE.into() } else { words::full_width(&text[span], meant) };
    Some(Diagnostic { is_punctuation: true, ..diagnostic(message, Severity::Error, said) })
}
