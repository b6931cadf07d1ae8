//! A place in the tokens of one line.

use super::scope::Scope;
use super::tokens::{Kind, Token};
use crate::classroom::format::words;
use crate::i18n::{Arg, Text};

const LONGEST_QUOTATION: usize = 40;

pub struct Line<'a> {
    pub scope: &'a mut Scope,
    pub tokens: &'a [Token<'a>],
    pub at: usize,
    pub number: usize,
}

impl<'a> Line<'a> {
    pub fn ahead(&self, skipped: usize) -> &'a Token<'a> {
        &self.tokens[(self.at + skipped).min(self.tokens.len() - 1)]
    }

    pub fn next(&self) -> &'a Kind {
        &self.ahead(0).kind
    }

    pub fn take(&mut self, kind: &Kind) -> bool {
        let is_next = self.next() == kind;
        self.at += usize::from(is_next);
        is_next
    }

    pub fn take_mark(&mut self, mark: char) -> bool {
        self.take(&Kind::Mark(mark))
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        let is_next = matches!(self.next(), Kind::Name(name) if name.eq_ignore_ascii_case(word));
        self.at += usize::from(is_next);
        is_next
    }

    pub fn expected(&self, what: impl Arg) -> Text {
        match self.next() {
            Kind::End => words::ends_early(what),
            _ => words::unexpected(shortened(self.ahead(0).typed), what),
        }
    }

    /// What has been passed since `start`, for a message.
    pub fn typed_since(&self, start: usize) -> String {
        let spaced = |token: &Token<'a>| [if token.follows_space { " " } else { "" }, token.typed];
        shortened(self.tokens[start..self.at].iter().flat_map(spaced).collect::<String>().trim_start())
    }
}

fn shortened(typed: &str) -> String {
    match typed.char_indices().nth(LONGEST_QUOTATION) {
        Some((end, _)) => format!("{}…", &typed[..end]),
        None => typed.to_owned(),
    }
}
