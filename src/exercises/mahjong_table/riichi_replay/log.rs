//! Finds a log's objects in the text, one a line or laid out freely, and places what is said about them.

use serde::de::IgnoredAny;

use super::words;
use crate::i18n::Text;
use crate::input::{Line, Place, Reader, Refusal, fold, fold_char};
use crate::mahjong::game::mjai::{self, Entry, Followed};
use crate::mahjong::game::{Event, Fault};

/// A legal log.
pub struct Log {
    /// Each with its number in the text.
    pub events: Vec<(usize, Event)>,
    /// What those numbers count.
    pub unit: &'static str,
}

impl Log {
    pub fn read(reader: &mut Reader) -> Result<Self, Refusal> {
        let first = reader.clone().line().filter(|line| line.text().starts_with('[') || line.text() == "{");
        let mut found = Found { is_by_line: first.is_none(), entries: Vec::new(), places: Vec::new() };
        // An illegal move is blamed before a malformed line that comes later.
        let well_formed = match first {
            Some(first) => found.objects(reader.typed(), first),
            None => found.lines(reader),
        };
        let Followed { events, notes } =
            mjai::follow(&found.entries).map_err(|(index, reason)| found.about(index, reason))?;
        well_formed?;
        if events.is_empty() {
            let empty = Refusal::at(Place { line: 1, word: None, bytes: 0..0 }, Fault::StartDue.text());
            return Err(Refusal { unfinished: true, ..empty });
        }
        notes.into_iter().for_each(|(index, note)| reader.note(found.about(index, note).text()));
        let number = |index: usize| if found.is_by_line { found.places[index].line } else { index + 1 };
        let events = events.into_iter().map(|(index, event)| (number(index), event)).collect();
        Ok(Self { events, unit: if found.is_by_line { "line" } else { "event" } })
    }
}

struct Found {
    is_by_line: bool,
    entries: Vec<Entry>,
    places: Vec<Place>,
}

impl Found {
    fn lines(&mut self, reader: &mut Reader) -> Result<(), Refusal> {
        while let Some(line) = reader.line() {
            self.add(line.place(), entry(line.typed))?;
        }
        Ok(())
    }

    /// An array, or indented objects one after another. Either may stop after any object.
    fn objects(&mut self, text: &str, first: Line) -> Result<(), Refusal> {
        let mut at = first.start + first.typed.find('[').map_or(0, |bracket| bracket + 1);
        let (mut line, mut counted) = (first.number, at);
        let mut is_closed = false;
        while let Some(gap) = text[at..].find(|next| !is_between_objects(next)) {
            at += gap;
            line += line_breaks(&text[counted..at]);
            counted = at;
            let place = |length| Place { line, word: None, bytes: at..at + length };
            let rest = &text[at..];
            let rest_of_line = || place(rest.find(['\n', '\r']).unwrap_or(rest.len()));
            if is_closed {
                return Err(Refusal::at(rest_of_line(), words::AFTER_THE_ARRAY));
            }
            if rest.starts_with(']') {
                is_closed = true;
                at += 1;
            } else if let Some(length) = json_length(rest) {
                self.add(place(length), entry(&rest[..length]))?;
                at += length;
            } else {
                return self.add(rest_of_line(), Err(words::BROKEN_JSON.into()));
            }
        }
        Ok(())
    }

    fn add(&mut self, place: Place, entry: Result<Entry, Text>) -> Result<(), Refusal> {
        self.places.push(place);
        self.entries.push(entry.map_err(|reason| self.about(self.entries.len(), reason))?);
        Ok(())
    }

    /// A whole array may be one line, so there the event is counted too.
    fn about(&self, index: usize, text: Text) -> Refusal {
        let text = if self.is_by_line { text } else { words::in_event(index + 1, text) };
        Refusal::at(self.places[index].clone(), text)
    }
}

/// Folding is a second try, since it would also change the players' names.
fn entry(typed: &str) -> Result<Entry, Text> {
    mjai::read(typed).or_else(|_| mjai::read(fold(typed).trim()))
}

fn is_between_objects(typed: char) -> bool {
    fold_char(typed).is_none_or(|plain| plain == ',' || plain.is_whitespace())
}

fn line_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// The length of the JSON value that `text` begins with.
fn json_length(text: &str) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok().map(|_| values.byte_offset())
}
