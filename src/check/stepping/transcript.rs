//! A program's output as text, with the way between its bytes and the text's.

use serde::{Deserialize, Serialize};

use crate::check::report::boundary;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    /// As a report has it: bad bytes are replaced, and `\r\n` is `\n`.
    pub text: String,
    /// The offsets in the output and in the text, at each point after which the two run alike.
    turns: Vec<[u32; 2]>,
}

impl Transcript {
    pub fn of(output: &[u8]) -> Self {
        let (mut text, mut turns, mut taken) = (String::new(), Vec::new(), 0);
        let mut add = |piece: &str, bytes: usize| {
            text += piece;
            taken += bytes;
            turns.extend((piece.len() != bytes).then_some([taken as u32, text.len() as u32]));
        };
        for chunk in output.utf8_chunks() {
            for line in chunk.valid().split_inclusive('\n') {
                let kept = line.strip_suffix("\r\n").unwrap_or(line);
                add(kept, kept.len());
                if kept.len() < line.len() {
                    add("\n", 2);
                }
            }
            if !chunk.invalid().is_empty() {
                add("\u{FFFD}", chunk.invalid().len());
            }
        }
        Self { text, turns }
    }

    fn across(&self, offset: u32, from: usize) -> u32 {
        let next = self.turns.partition_point(|turn| turn[from] <= offset);
        let turn = next.checked_sub(1).map_or([0, 0], |at| self.turns[at]);
        let before_next = self.turns.get(next).map_or(u32::MAX, |turn| turn[1 - from] - 1);
        turn[1 - from].saturating_add(offset - turn[from]).min(before_next)
    }

    /// How much of the text is out once so many bytes are. Half a character is not.
    pub fn length_after(&self, bytes: u32) -> usize {
        boundary(&self.text, self.across(bytes, 0) as usize)
    }

    /// The byte of the output with which the character at this offset begins.
    pub fn byte_at(&self, offset: usize) -> u32 {
        self.across(offset as u32, 1)
    }

    /// From an offset as a browser counts it.
    pub fn offset_of_unit(&self, units: usize) -> Option<usize> {
        let mut counted = 0;
        let is_past = |(_, letter): &(usize, char)| {
            counted += letter.len_utf16();
            counted > units
        };
        self.text.char_indices().find(is_past).map(|(at, _)| at)
    }
}
