//! Walks a text by line or by word, setting aside what a terminal added to it.

use std::ops::RangeInclusive;

use super::fold::is_blank;
use super::line::{Int, Words};
use super::thousands::{self, Commas};
use super::transcript::{is_command, is_wrapping};
use super::{Line, Refusal, Transcript, Word, words};
use crate::i18n::{Arg, Text};

/// No shell line is longer, and looking no further keeps huge lines cheap.
const LONGEST_COMMAND: usize = 400;

/// Clone it to look ahead.
#[derive(Debug, Clone)]
pub struct Reader<'a> {
    text: &'a str,
    transcript: Transcript,
    at: usize,
    lines_read: usize,
    words: Option<Words<'a>>,
    /// Worked out when first needed.
    commas: Option<Commas>,
    has_given_input: bool,
    is_transcript: bool,
    last_line_was_prompted: bool,
    has_noted_command: bool,
    has_noted_wrapping: bool,
    notes: Vec<Text>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, transcript: Transcript) -> Self {
        Self {
            text,
            transcript,
            at: 0,
            lines_read: 0,
            words: None,
            commas: None,
            has_given_input: false,
            is_transcript: false,
            last_line_was_prompted: false,
            has_noted_command: false,
            has_noted_wrapping: false,
            notes: Vec::new(),
        }
    }

    /// The whole text as typed, for formats with a grammar of their own.
    pub fn typed(&self) -> &'a str {
        self.text
    }

    /// Whether a shell line or a prompt has been seen so far.
    pub fn is_transcript(&self) -> bool {
        self.is_transcript
    }

    /// The next line of input. Words left on the current line are not part of it.
    pub fn line(&mut self) -> Option<Line<'a>> {
        self.words = None;
        while let Some(whole) = self.physical_line() {
            let short = (whole.typed.len() <= LONGEST_COMMAND).then(|| whole.text());
            if short.as_deref().is_some_and(is_wrapping) {
                if !std::mem::replace(&mut self.has_noted_wrapping, true) {
                    self.note(words::wrapping_set_aside(whole.number));
                }
                continue;
            }
            if short.as_deref().is_some_and(is_command) {
                self.is_transcript = true;
                if !std::mem::replace(&mut self.has_noted_command, true) {
                    self.note(words::command_set_aside(whole.number));
                }
                continue;
            }
            let typed = Transcript::strip_prompts(self.transcript.prompts, whole.typed);
            self.last_line_was_prompted = typed.len() < whole.typed.len();
            self.is_transcript |= self.last_line_was_prompted;
            let line = Line { typed, start: whole.start + whole.typed.len() - typed.len(), ..whole };
            if (self.has_given_input || self.is_transcript) && self.transcript.starts_answer(typed) {
                self.set_aside_answer(line.number);
            } else if !typed.chars().all(is_blank) {
                self.has_given_input = true;
                return Some(line);
            }
        }
        None
    }

    /// The next word, on this line or a later one.
    pub fn word(&mut self) -> Result<Option<Word<'a>>, Refusal> {
        loop {
            if let Some(word) = self.words.as_mut().and_then(Iterator::next) {
                return Ok(Some(word));
            }
            let Some(line) = self.line() else { return Ok(None) };
            self.words = Some(line.words()?);
            if let Some(word) = thousands::alone(&line).filter(|word| !self.commas().make_a_list_of(word)) {
                return Err(word.refuse(words::thousands(word.quoted())));
            }
        }
    }

    fn commas(&mut self) -> Commas {
        let mut again = Self::new(self.text, self.transcript);
        *self.commas.get_or_insert_with(|| Commas::of(std::iter::from_fn(|| again.line())))
    }

    /// The next word, or "Still needed: …", where `expected` is a noun phrase.
    pub fn expect_word(&mut self, expected: impl Arg) -> Result<Word<'a>, Refusal> {
        self.word()?.ok_or_else(|| Self::still_needed(expected))
    }

    /// The next word as a whole number in `range`. `what` is a noun phrase, such as "the month".
    pub fn int<T: Int>(&mut self, what: impl Arg, range: RangeInclusive<T>) -> Result<T, Refusal> {
        match self.word()? {
            Some(word) => word.int(what, range),
            None => {
                Err(Self::still_needed(words::whole_number(what, range.start().widen(), range.end().widen())))
            }
        }
    }

    pub fn still_needed(expected: impl Arg) -> Refusal {
        Refusal::unfinished(words::still_needed(expected))
    }

    /// Refuses whatever follows `complete`, a noun phrase for the last thing read. In a transcript,
    /// later lines are the program's answer, however it is worded.
    pub fn finish(&mut self, complete: impl Arg) -> Result<(), Refusal> {
        let last_line = self.lines_read;
        let Some(word) = self.word()? else { return Ok(()) };
        if self.is_transcript && word.place.line > last_line && !self.last_line_was_prompted {
            self.set_aside_answer(word.place.line);
            return Ok(());
        }
        Err(word.refuse(words::left_over(word.quoted(), complete)))
    }

    /// Stops reading, and tells the user that the text from `line` on was taken for a printed answer.
    pub fn set_aside_answer(&mut self, line: usize) {
        self.at = self.text.len();
        self.words = None;
        self.note(words::answer_set_aside(line));
    }

    /// Tells the user something about how the input was read.
    pub fn note(&mut self, note: impl Into<Text>) {
        self.notes.push(note.into());
    }

    pub fn into_notes(self) -> Vec<Text> {
        self.notes
    }

    /// Every word, good or bad, for forms that must show input that is still being typed.
    pub fn all_words(mut self) -> Vec<Word<'a>> {
        std::iter::from_fn(|| self.line()).flat_map(|line| line.all_words()).collect()
    }

    fn physical_line(&mut self) -> Option<Line<'a>> {
        let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
        let length = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
        self.lines_read += 1;
        let line = Line { number: self.lines_read, typed: &rest[..length], start: self.at };
        self.at += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    }
}
