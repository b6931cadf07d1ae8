//! The games kept in the browser: a version line, then `seed moves` for each game, latest first.
//!
//! None is ever dropped, so opening a teacher's links cannot wipe out a game in progress.

use crate::exercises::backup::Tally;

pub const KEY: &str = "xiti.riichi-game";
const VERSION: &str = "riichi-game 1";

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Saves(Vec<(u64, String)>);

impl Saves {
    /// `None` for text that is damaged, or from a later release.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        (lines.next()? == VERSION).then_some(())?;
        let game = |line: &str| {
            let (seed, moves) = line.split_once(' ')?;
            Some((seed.parse().ok()?, moves.to_owned()))
        };
        lines.map(game).collect::<Option<_>>().map(Self)
    }

    pub fn latest(&self) -> Option<u64> {
        self.0.first().map(|(seed, _)| *seed)
    }

    /// Empty for a game that has not begun.
    pub fn moves(&self, seed: u64) -> &str {
        self.0.iter().find(|(saved, _)| *saved == seed).map_or("", |(_, moves)| moves)
    }

    /// Whether the saved game holds a move that `moves` does not.
    pub fn is_ahead_of(&self, seed: u64, moves: &str) -> bool {
        let mut own = moves.split_whitespace();
        self.moves(seed).split_whitespace().any(|saved| own.next() != Some(saved))
    }

    /// With this game as the latest.
    pub fn with(mut self, seed: u64, moves: &str) -> Self {
        self.0.retain(|(saved, _)| *saved != seed);
        self.0.insert(0, (seed, moves.to_owned()));
        self
    }

    pub fn write(&self) -> String {
        self.0.iter().fold(format!("{VERSION}\n"), |text, (seed, moves)| text + &format!("{seed} {moves}\n"))
    }
}

/// The device's games with those of a backup. Of two copies of a game, the one that has gone further stays.
pub fn joined(
    on_device: Option<&str>,
    in_file: &str,
    prefers_file: bool,
    tally: &mut Tally,
) -> Option<String> {
    let (Some(mut saves), Some(backup)) =
        (on_device.map_or(Some(Saves::default()), Saves::read), Saves::read(in_file))
    else {
        let is_taken = prefers_file || on_device.is_none();
        *if is_taken { &mut tally.taken } else { &mut tally.differing } += 1;
        return is_taken.then(|| in_file.to_owned());
    };
    for (seed, moves) in backup.0.iter().rev() {
        if !backup.is_ahead_of(*seed, saves.moves(*seed)) {
            continue;
        } else if saves.is_ahead_of(*seed, moves) && !prefers_file {
            tally.differing += 1;
        } else {
            tally.taken += 1;
            saves = saves.with(*seed, moves);
        }
    }
    Some(saves.write())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_is_kept() {
        let saves = (0..40).fold(Saves::default(), |saves, seed| saves.with(seed, "0d1m")).with(10, "");
        let saves = Saves::read(&saves.write()).unwrap();
        assert_eq!((saves.latest(), saves.0.len()), (Some(10), 40));
        assert_eq!([0, 10, 40].map(|seed| saves.moves(seed)), ["0d1m", "", ""]);
    }

    #[test]
    fn a_save_is_ahead_of_moves_that_stop_short_or_turn_away() {
        let saves = Saves::default().with(1, "0d1m 1p");
        let is_ahead = ["", "0d1m", "0d2m 1p 2p", "0d1m 1p11z", "0d1m 1p", "0d1m 1p /"];
        assert_eq!(is_ahead.map(|moves| saves.is_ahead_of(1, moves)), [true, true, true, true, false, false]);
    }

    #[test]
    fn a_backup_adds_games_and_moves_but_takes_none_away_unasked() {
        let (own, file) = ("riichi-game 1\n1 a b\n2 a\n3 a b\n", "riichi-game 1\n4 a\n1 a\n2 a b\n3 a c\n");
        let mut tally = Tally::default();
        assert_eq!(
            joined(Some(own), file, false, &mut tally).unwrap(),
            "riichi-game 1\n4 a\n2 a b\n1 a b\n3 a b\n"
        );
        assert_eq!(tally, Tally { taken: 2, differing: 1 });
        assert!(joined(Some(own), file, true, &mut tally).unwrap().contains("3 a c\n1 a b\n"));
        assert_eq!(joined(None, file, false, &mut tally).unwrap(), file);
        assert_eq!(joined(Some("riichi-game 2\n"), file, false, &mut tally), None);
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "{}", "riichi-game 2\n1 0d1m\n", "riichi-game 1\nx 0d1m\n"] {
            assert_eq!(Saves::read(text), None);
        }
    }
}
