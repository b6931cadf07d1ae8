//! The moves after a FEN, played one by one. Move numbers, comments, variations and a result are passed over.

use super::words;
use crate::i18n::Text;
use crate::input::{Reader, Refusal, Word};
use crate::xiangqi::spelling::Spelling;
use crate::xiangqi::{Move, Position, Setup};

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
/// Far beyond any game. A page reads them all again at every key.
const MOST_MOVES: usize = 2000;

/// Whether moves can begin with this word. A number alone is not a move's number, but the depth.
pub fn begins(word: &Word) -> bool {
    let text = &*word.text;
    let bare = text.split(['{', '(']).next().unwrap_or_default();
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    text.eq_ignore_ascii_case("moves")
        || RESULTS.contains(&text)
        || (bare.is_empty() && !text.strip_suffix('}').is_some_and(|list| is_number(&list[1..])))
        || Spelling::read(bare).is_some()
        || resembles_move(bare)
        || (without_number(bare) != bare && (bare.ends_with('.') || !is_number(without_number(bare))))
}

/// Such as `h2e`, `h10g8` or `炮二平`, which must be refused and not taken for a field to ignore.
fn resembles_move(text: &str) -> bool {
    let is_lettered = matches!(text.as_bytes(), [first, b'0'..=b'9', rest @ ..]
        if first.is_ascii_alphabetic() && !rest.iter().all(u8::is_ascii_digit));
    is_lettered || text.contains(['進', '进', '退', '平'])
}

/// What follows `12.` or `12...`.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|first: char| first.is_ascii_digit());
    if rest.starts_with('.') && Spelling::read(text).is_none() { rest.trim_start_matches('.') } else { text }
}

pub struct Movetext {
    start: Setup,
    /// `None` until a move is played, since only then must the position be valid.
    position: Option<Position>,
    played: usize,
    is_in_comment: bool,
    variations: usize,
}

impl Movetext {
    pub fn new(start: Setup) -> Self {
        Self { start, position: None, played: 0, is_in_comment: false, variations: 0 }
    }

    /// Whether a comment or a variation is open.
    pub fn is_aside(&self) -> bool {
        self.is_in_comment || self.variations > 0
    }

    /// Kept out of line: most FENs have no moves, and a browser compiles only the functions that run.
    #[inline(never)]
    pub fn read<'a>(&mut self, line: &mut dyn Iterator<Item = Word<'a>>) -> Result<(), Refusal> {
        const BRACKETS: [char; 4] = ['{', '}', '(', ')'];
        for word in line {
            for part in word.text.split_inclusive(BRACKETS) {
                let text = without_number(part.trim_end_matches(BRACKETS));
                let says_nothing = text.is_empty()
                    || text.eq_ignore_ascii_case("moves")
                    || text.starts_with('$')
                    || RESULTS.contains(&text);
                if !says_nothing && !self.is_aside() {
                    self.play(&Word { text: text.into(), place: word.place.clone() })?;
                }
                match part.chars().next_back() {
                    Some(brace @ ('{' | '}')) => self.is_in_comment = brace == '{',
                    _ if self.is_in_comment => {}
                    Some('(') => self.variations += 1,
                    Some(')') => self.variations = self.variations.saturating_sub(1),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    pub fn finish(self, reader: &mut Reader) -> Result<Setup, Refusal> {
        if self.is_aside() {
            return Err(Reader::still_needed(words::END_OF_ASIDE));
        }
        let Some(position) = self.position else { return Ok(self.start) };
        reader.note(words::played(self.played));
        Ok(position.setup())
    }

    fn play(&mut self, word: &Word) -> Result<(), Refusal> {
        self.played += 1;
        let refuse = |why: Text| word.refuse(words::bad_move(self.played, word.quoted(), why));
        if self.played > MOST_MOVES {
            return Err(refuse(words::most_moves(MOST_MOVES)));
        }
        let position = self.position.map_or_else(|| Position::new(&self.start), Ok);
        let position = position.map_err(|faults| word.refuse(words::invalid_start(faults[0].text())))?;
        let spelling = Spelling::read(&word.text).ok_or_else(|| refuse(words::NOT_A_MOVE.into()))?;
        match spelling.moves(&position)[..] {
            [play] => self.position = Some(position.after(play)),
            [] => return Err(refuse(why_not(&position, spelling))),
            ref several => {
                return Err(refuse(words::ambiguous(Text::list(several.iter().map(|play| play.iccs())))));
            }
        }
        Ok(())
    }
}

fn why_not(position: &Position, spelling: Spelling) -> Text {
    let Spelling::Iccs(play) = spelling else { return words::no_such_move(position.mover()) };
    let lower = play.from.offset(-1, 0).zip(play.to.offset(-1, 0)).map(|(from, to)| Move { from, to });
    match (position.piece(play.from).and(position.obstacle(play)), lower) {
        (Some(obstacle), _) => obstacle.text(),
        (None, Some(lower)) if position.is_legal(lower) => {
            words::rows_from_zero(play.from.iccs(), lower.iccs())
        }
        (None, _) => words::no_piece(play.from.iccs()),
    }
}
