//! `TYPE COUNT PLACE [LIMIT]`. The count is the one number in Xiti that takes thousands marks.

use super::{LIMITS_KIB, MOST_BYTES, Program, Storage, TYPES, USUAL_LIMIT_KIB, words};
use crate::exercises::homework::HOLE;
use crate::input::{Reader, Refusal, Word, fold};

/// More than any valid input has, even with the count's groups counted apart.
const MOST_WORDS: usize = 12;

pub fn program(reader: &mut Reader) -> Result<Program, Refusal> {
    let mut given = read_words(reader).into_iter();
    let is_filled = |word: &Word| word.text != HOLE;
    let mut next = |expected| given.next().filter(is_filled).ok_or_else(|| Reader::still_needed(expected));

    let word = next(words::A_TYPE)?;
    let known = TYPES.into_iter().find(|(name, _)| word.text.eq_ignore_ascii_case(name));
    let (type_name, element_bytes) = known.ok_or_else(|| word.unexpected(words::A_TYPE))?;

    let mut word = next(words::THE_COUNT)?;
    word.text = word.text.replace(',', "").into();
    let count = word.int(words::count_of(type_name), 1..=MOST_BYTES / element_bytes)?;

    let word = next(words::A_PLACE)?;
    let known = Storage::ALL.into_iter().find(|storage| word.text.eq_ignore_ascii_case(storage.keyword()));
    let storage = known.ok_or_else(|| word.unexpected(words::A_PLACE))?;

    let limit_kib = given
        .next()
        .filter(is_filled)
        .map_or(Ok(USUAL_LIMIT_KIB), |word| word.int(words::THE_LIMIT, LIMITS_KIB))?;
    match given.next() {
        Some(extra) => Err(extra.unexpected(words::NOTHING_MORE)),
        None => Ok(Program { type_name, element_bytes, count, storage, limit_kib }),
    }
}

/// The words, with `1,000,000` kept as one.
pub fn read_words<'a>(reader: &mut Reader<'a>) -> Vec<Word<'a>> {
    let typed = reader.typed();
    let pieces = std::iter::from_fn(|| reader.line()).flat_map(|line| line.all_words());
    let mut joined: Vec<Word> = Vec::new();
    for piece in pieces.take(MOST_WORDS) {
        let is_group = |text: &str| text.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
        match joined.last_mut() {
            Some(number)
                if piece.text.len() == 3
                    && is_group(&piece.text)
                    && number.text.trim_start_matches('+').split(',').all(is_group)
                    && fold(&typed[number.place.bytes.end..piece.place.bytes.start]) == "," =>
            {
                number.text = format!("{},{}", number.text, piece.text).into();
                number.place.bytes.end = piece.place.bytes.end;
            }
            _ => joined.push(piece),
        }
    }
    joined
}
