//! The shortest forced mate: a full-width search, one move deeper each time.
//!
//! The attacker needs one move that wins and the defender one that does not lose, so the work lies in
//! guessing the defender's move first time. No move is ever pruned on a guess.

mod aim;
mod net;
mod order;
mod refuge;
#[cfg(test)]
mod tests;
mod transpositions;

use net::mates_in_one;
use order::{Choice, Order, take_best};
use refuge::Refuges;
use transpositions::Transpositions;

use super::{Move, Position};

/// The longest mate that can be asked for.
pub const LONGEST: u8 = 9;

/// How many positions are searched between two reports: a fraction of a second.
const REPORT_EVERY: u64 = 1 << 18;

/// How far a search has come.
#[derive(Debug, Clone, Copy, Default)]
pub struct Status {
    /// The length of mate being looked for.
    pub depth: u8,
    pub first_moves_done: usize,
    pub first_moves: usize,
    pub positions: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mate {
    /// The attacker's moves.
    pub length: u8,
    /// Every first move that mates so soon, in the order of their ICCS names.
    pub keys: Vec<Move>,
}

/// One search serves one attacking side, for any number of questions.
pub struct Search<'a> {
    proved: Transpositions,
    order: Order,
    status: Status,
    report: &'a mut dyn FnMut(Status),
}

impl<'a> Search<'a> {
    pub fn new(report: &'a mut dyn FnMut(Status)) -> Self {
        Self { proved: Transpositions::new(), order: Order::new(), status: Status::default(), report }
    }

    /// The shortest mate by the side to move, if there is one within `limit` moves.
    pub fn shortest(&mut self, position: &Position, limit: u8) -> Option<Mate> {
        let moves = position.moves();
        (1..=limit).find_map(|length| {
            let mut keys = Vec::<Move>::new();
            for (first_moves_done, play) in moves.iter().enumerate() {
                self.status =
                    Status { depth: length, first_moves_done, first_moves: moves.len(), ..self.status };
                if self.loses(&position.after(*play), length - 1) {
                    keys.insert(keys.partition_point(|key| key.iccs() < play.iccs()), *play);
                }
            }
            (!keys.is_empty()).then_some(Mate { length, keys })
        })
    }

    /// The defender's best move, and in how many more moves it is mated if that is at most `limit`.
    /// `None` if it has no move.
    pub fn longest_defence(&mut self, position: &Position, limit: u8) -> Option<(Move, Option<u8>)> {
        // Among equals, a capture or a step by the general is more telling than giving a piece away.
        let moves = ranked(position, &|play| {
            let is_quiet = position.piece(play.to).is_none();
            2 * u8::from(is_quiet) + u8::from(play.from != position.general(position.mover()))
        });
        let mut longest = (*moves.first()?, 0);
        for play in moves {
            let after = position.after(play);
            match (longest.1.max(1)..=limit).find(|length| self.wins(&after, *length)) {
                None => return Some((play, None)),
                Some(length) if length > longest.1 => longest = (play, length),
                Some(_) => {}
            }
        }
        Some((longest.0, Some(longest.1)))
    }

    /// A move that mates within `length`; a check if there is one.
    pub fn mating_move(&mut self, position: &Position, length: u8) -> Option<Move> {
        let moves = ranked(position, &|play| u8::from(!position.after(play).is_check()));
        moves.into_iter().find(|play| self.loses(&position.after(*play), length - 1))
    }

    /// Both sides' moves from a key to the mate, against the longest defence.
    pub fn line(&mut self, position: &Position, key: Move, length: u8) -> Vec<Move> {
        let (mut line, mut position) = (vec![key], position.after(key));
        while let Some((reply, Some(left))) = self.longest_defence(&position, length - 1) {
            let Some(play) = self.mating_move(&position.after(reply), left) else { break };
            position = position.after(reply).after(play);
            line.extend([reply, play]);
        }
        line
    }

    /// Whether the side to move mates within `moves`, which is at least 1.
    fn wins(&mut self, position: &Position, moves: u8) -> bool {
        self.status.positions += 1;
        if self.status.positions.is_multiple_of(REPORT_EVERY) {
            (self.report)(self.status);
        }
        if moves == 1 {
            return mates_in_one(position);
        }
        let mut entry = self.proved.get(position);
        if let Some(verdict) = entry.verdict(moves) {
            return verdict;
        }
        if entry.safe_within == 0 && mates_in_one(position) {
            return true;
        }
        // Shorter mates are far cheaper to find, and most poor defences fall to one.
        for length in (entry.safe_within + 1).max(2)..=moves {
            let attacks = self.attacks(position, length);
            let key =
                attacks.iter().find(|choice| self.loses(&choice.made_in(position), length - 1)).copied();
            self.order.recycle(attacks);
            if let Some(key) = key {
                self.order.attack_worked(key, length);
                entry.mate_within = length;
                break;
            }
            entry.safe_within = length;
        }
        self.proved.put(entry);
        entry.safe_within < moves
    }

    /// Includes every move that mates within `moves`.
    fn attacks(&mut self, position: &Position, moves: u8) -> Vec<Choice> {
        if moves > 2 {
            return self.order.attacks(position, moves, &|_, _, targets| targets);
        }
        let refuges = Refuges::new(position);
        self.order.attacks(position, moves, &|kind, from, targets| refuges.threats(kind, from, targets))
    }

    /// Whether the side to move is mated within `moves` more of the attacker's.
    fn loses(&mut self, position: &Position, moves: u8) -> bool {
        if moves == 0 {
            return !position.has_move();
        }
        if moves > 1 && self.order.mates_back(position) {
            return false;
        }
        let mut entry = (moves > 1).then(|| self.proved.get(position));
        if let Some(verdict) = entry.and_then(|entry| entry.verdict(moves)) {
            return verdict;
        }
        let guess = self.order.guess(position, moves);
        if guess.is_some_and(|choice| !self.wins(&choice.made_in(position), moves)) {
            return false;
        }
        let mut defences = self.order.defences(position, moves, entry.map(|entry| entry.best));
        let escape = std::iter::from_fn(|| take_best(&mut defences))
            .filter(|choice| guess.is_none_or(|guess| guess.play != choice.play))
            .find(|choice| {
                let holds = !self.wins(&choice.made_in(position), moves);
                self.order.defence_tried(*choice, moves, holds);
                holds
            });
        self.order.recycle(defences);
        if let Some(entry) = &mut entry {
            match escape {
                Some(escape) => (entry.safe_within, entry.best) = (moves, escape.play),
                None => entry.mate_within = moves,
            }
            self.proved.put(*entry);
        }
        escape.is_none()
    }
}

/// The legal moves, lowest rank first. The library's sort takes a browser longer to compile than most
/// problems take to solve.
fn ranked(position: &Position, rank: &dyn Fn(Move) -> u8) -> Vec<Move> {
    let mut moves = Vec::<(u8, Move)>::new();
    for ranked in position.moves().into_iter().map(|play| (rank(play), play)) {
        moves.insert(moves.partition_point(|earlier| *earlier < ranked), ranked);
    }
    moves.into_iter().map(|(_, play)| play).collect()
}
