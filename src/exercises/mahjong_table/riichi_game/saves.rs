//! The games kept in the browser: a version line, then `seed moves` for each game, latest first.
//!
//! Keeping several means that opening a teacher's link does not wipe out a game in progress.

pub const KEY: &str = "xiti.riichi-game";
const VERSION: &str = "riichi-game 1";
const MOST_GAMES: usize = 12;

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

    /// The text to store, with this game as the latest.
    pub fn with(&self, seed: u64, moves: &str) -> String {
        let others =
            self.0.iter().filter(|(saved, _)| *saved != seed).map(|(seed, moves)| (*seed, moves.as_str()));
        let games = [(seed, moves)].into_iter().chain(others).take(MOST_GAMES);
        games.fold(format!("{VERSION}\n"), |text, (seed, moves)| text + &format!("{seed} {moves}\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_games_are_kept() {
        let saves =
            (0..20).fold(Saves::default(), |saves, seed| Saves::read(&saves.with(seed, "0d1m")).unwrap());
        let saves = Saves::read(&saves.with(10, "")).unwrap();
        assert_eq!((saves.latest(), saves.0.len()), (Some(10), MOST_GAMES));
        assert_eq!([7, 8, 10].map(|seed| saves.moves(seed)), ["", "0d1m", ""]);
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "{}", "riichi-game 2\n1 0d1m\n", "riichi-game 1\nx 0d1m\n"] {
            assert_eq!(Saves::read(text), None);
        }
    }
}
