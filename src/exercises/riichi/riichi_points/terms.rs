//! A hand's terms one by one, in whichever language they were typed.

use std::collections::VecDeque;

use crate::i18n::Arg;
use crate::input::{Place, Reader, Refusal, Word, fold, fold_char};
use crate::mahjong::chinese;

/// In bytes. No hand is as long, even with no spaces at all.
const LONGEST_WORD: usize = 1000;

pub struct Term<'a> {
    /// As it was typed, for messages.
    pub word: Word<'a>,
    /// In the notation, and in small letters.
    pub means: String,
}

impl Term<'_> {
    pub fn is_chinese(&self) -> bool {
        !self.word.text.is_ascii()
    }
}

pub struct Terms<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    /// What is left of the last word.
    waiting: VecDeque<Term<'a>>,
}

impl<'r, 'a> Terms<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>) -> Self {
        Self { reader, waiting: VecDeque::new() }
    }

    pub fn is_between_words(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The next term, where a keyword is due. Chinese may put a count first, as in 2本場.
    pub fn keyword(&mut self) -> Result<Option<Term<'a>>, Refusal> {
        let Some(first) = self.next()? else { return Ok(None) };
        if !first.means.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Some(first));
        }
        let Some(second) = self.next()? else { return Ok(Some(first)) };
        let is_counted = second.is_chinese() && matches!(second.means.as_str(), "honba" | "sticks");
        let (now, later) = if is_counted { (second, first) } else { (first, second) };
        self.waiting.push_front(later);
        Ok(Some(now))
    }

    pub fn value(&mut self, expected: impl Arg) -> Result<Term<'a>, Refusal> {
        self.next()?.ok_or_else(|| Reader::still_needed(expected))
    }

    fn next(&mut self) -> Result<Option<Term<'a>>, Refusal> {
        while self.waiting.is_empty() {
            let Some(word) = self.reader.word()? else { break };
            if word.text.is_ascii() || word.text.len() > LONGEST_WORD {
                let means = word.text.chars().take(LONGEST_WORD).collect::<String>().to_ascii_lowercase();
                return Ok(Some(Term { word, means }));
            }
            self.split(&word.place);
        }
        Ok(self.waiting.pop_front())
    }

    /// Whatever is not understood becomes one last term, which the reader will refuse.
    fn split(&mut self, place: &Place) {
        let typed = &self.reader.typed()[place.bytes.clone()];
        let (starts, plain): (Vec<_>, String) = typed
            .char_indices()
            .filter_map(|(at, typed)| Some((at, chinese::plain(fold_char(typed)?))))
            .unzip();
        let start_of = |rest: &str| *starts.get(starts.len() - rest.chars().count()).unwrap_or(&typed.len());
        let mut text = plain.as_str();
        loop {
            text = text.trim_start_matches([':', '.', '(', ')']);
            if text.is_empty() {
                return;
            }
            let (means, rest) = chinese::term(text).unwrap_or((text.to_owned(), ""));
            let (start, end) = (start_of(text), start_of(rest));
            let bytes = place.bytes.start + start..place.bytes.start + end;
            let word = Word { text: fold(&typed[start..end]), place: Place { bytes, ..place.clone() } };
            let terms =
                means.split(' ').map(|means| Term { word: word.clone(), means: means.to_ascii_lowercase() });
            self.waiting.extend(terms);
            text = rest;
        }
    }
}
