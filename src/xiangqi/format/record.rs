//! A FEN in the company it keeps: with moves after it, in an engine's `position` command, or in a PGN.

use super::movetext::{self, Movetext};
use super::{Format, fen, words};
use crate::input::{Line, Reader, Refusal, Word, fold_char};
use crate::xiangqi::Setup;

/// What may stand before the FEN, in this order.
const LEADS: [&str; 2] = ["position", "fen"];

/// Whether a record, and not a grid, begins on this line.
pub fn begins(line: Line) -> bool {
    // One slash among other words is more likely a sheet's `#N/A`.
    let fewest_slashes = if line.split(separates).nth(2).is_some() { 2 } else { 1 };
    let is_board = |word: &str| {
        word.matches('/').count() >= fewest_slashes && !word.starts_with('/') && !word.contains(['{', '*'])
    };
    tag_name(line).is_some()
        || line.split(separates).next().is_some_and(|first| {
            is_board(&first.text) || is(&first, "startpos") || LEADS.iter().any(|lead| is(&first, lead))
        })
}

/// The position after any moves. The reader is left on the line after them.
pub fn read(reader: &mut Reader) -> Result<(Setup, Format), Refusal> {
    let first = reader.line().ok_or_else(|| Reader::still_needed(words::A_FEN))?;
    let line = if tag_name(first).is_some() { fen_tag(first, reader)? } else { Some(first) };
    let mut fields = line.into_iter().flat_map(|line| line.split(separates)).peekable();
    let has_lead = LEADS.map(|lead| fields.next_if(|word| is(word, lead)).is_some()).contains(&true);
    let (setup, format) = match (line, fields.next()) {
        (None, _) => (Setup::start(), Format::Fen),
        (_, Some(word)) if is(&word, "startpos") => (Setup::start(), Format::Fen),
        (_, Some(board)) => fen::read(&board, fields.next_if(|turn| !movetext::begins(turn)).as_ref())?,
        (_, None) if has_lead => return Err(Reader::still_needed(words::A_FEN)),
        (_, None) => return Err(first.refuse(words::NO_FEN)),
    };
    let is_counter = |word: &Word| word.text.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
    while fields.next_if(is_counter).is_some() {}

    let mut moves = Movetext::new(setup);
    // EPD's best move and move to avoid are not played.
    let is_epd = fields.peek().is_some_and(|word| is(word, "bm") || is(word, "am"));
    if !is_epd && fields.clone().any(|word| movetext::begins(&word)) {
        moves.read(&mut fields)?;
    } else if let Some(rest) = fields.next() {
        reader.note(rest.refuse(words::not_read(rest.quoted())).text());
    }
    while let Some(line) = reader.clone().line().filter(|line| moves.is_aside() || has_moves(*line)) {
        reader.line();
        moves.read(&mut line.split(separates))?;
    }
    Ok((moves.finish(reader)?, format))
}

/// Reads all of a PGN's tags. Without a FEN among them, the game begins as usual.
#[cold]
#[inline(never)]
fn fen_tag<'a>(first: Line<'a>, reader: &mut Reader<'a>) -> Result<Option<Line<'a>>, Refusal> {
    let mut fen = None;
    let more = std::iter::from_fn(|| reader.clone().line().and_then(tag_name).and_then(|_| reader.line()));
    for tag in [first].into_iter().chain(more) {
        if tag_name(tag).as_deref() == Some("fen") {
            fen.replace(tag).map_or(Ok(()), |_| Err(tag.refuse(words::SECOND_FEN)))?;
        } else if tag.text().replace(' ', "").split_once("\"]").is_some_and(|(_, rest)| !rest.is_empty()) {
            return Err(tag.refuse(words::ONE_TAG));
        }
    }
    let has_game = fen.is_some() || reader.clone().line().is_some_and(has_moves);
    if has_game { Ok(fen) } else { Err(first.refuse(words::ONLY_TAGS)) }
}

fn has_moves(line: Line) -> bool {
    line.split(separates).next().is_some_and(|first| movetext::begins(&first))
}

/// In small letters, if the line is like `[Event "…"]`.
fn tag_name(line: Line) -> Option<String> {
    let text = line.text();
    let name = text.strip_prefix('[')?.split_once('"')?.0.trim();
    name.starts_with(|first: char| first.is_ascii_alphabetic()).then(|| name.to_ascii_lowercase())
}

fn is(word: &Word, name: &str) -> bool {
    word.text.eq_ignore_ascii_case(name)
}

fn separates(typed: char) -> bool {
    fold_char(typed).is_some_and(|plain| plain.is_whitespace() || ",;:\"[]".contains(plain))
}
