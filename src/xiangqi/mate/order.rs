//! Which move to try first. The order changes how long a search takes, never what it finds.

use super::LONGEST;
use super::aim::Aim;
use crate::xiangqi::bits::{Bits, bit, points};
use crate::xiangqi::point::POINTS;
use crate::xiangqi::{Kind, Move, Point, Position};

#[derive(Clone, Copy)]
pub struct Choice {
    pub play: Move,
    kind: Kind,
    score: i32,
}

impl Choice {
    #[inline(always)]
    pub fn made_in(&self, position: &Position) -> Position {
        position.after_moving(self.kind, self.play)
    }
}

/// Which of a piece's legal destinations to list.
pub type Keep<'a> = &'a dyn Fn(Kind, Point, Bits) -> Bits;

/// The first choice usually settles the matter, so sorting the rest would be wasted.
pub fn take_best(list: &mut Vec<Choice>) -> Option<Choice> {
    let best = (0..list.len()).min_by_key(|index| -list[*index].score)?;
    Some(list.swap_remove(best))
}

/// What taking each kind of attacker is worth to the defender.
const WORTH: [i32; 7] = [0, 20, 20, 120, 200, 120, 80];
const COUNTER_CHECK: i32 = 600;
const WORKED_BEFORE: i32 = 40;
/// The history of a defence that always works.
const BEST_HISTORY: i16 = 4096;

pub struct Order {
    /// By the number of moves left, the move that worked last.
    last_attack: [Move; LONGEST as usize + 1],
    last_defence: [Move; LONGEST as usize + 1],
    /// The defence that last mated the attacker.
    counter_mate: Option<Move>,
    /// How often each defence has worked, lately.
    history: Vec<[i16; POINTS]>,
    spare_lists: Vec<Vec<Choice>>,
}

impl Order {
    pub fn new() -> Self {
        Self {
            last_attack: Default::default(),
            last_defence: Default::default(),
            counter_mate: None,
            history: vec![[0; POINTS]; POINTS],
            spare_lists: Vec::new(),
        }
    }

    /// The attack that worked last, then checks, then the rest.
    pub fn attacks(&mut self, position: &Position, moves: u8, keep: Keep) -> Vec<Choice> {
        let (checking, last) = (Aim::at_general(position), self.last_attack[usize::from(moves)]);
        let mut list = self.list(position, keep);
        for choice in &mut list {
            let may_check = checking.destinations(choice.kind, choice.play.from) & bit(choice.play.to) != 0;
            choice.score = 2 * i32::from(choice.play == last) + i32::from(may_check);
        }
        let mut front = 0;
        for wanted in [2, 1] {
            let unsorted = front..list.len();
            for index in unsorted {
                if list[index].score >= wanted {
                    list.swap(front, index);
                    front += 1;
                }
            }
        }
        list
    }

    /// Whether the defender mates at once, as it did before. A threat of its own outlasts most quiet moves.
    #[inline(always)]
    pub fn mates_back(&self, position: &Position) -> bool {
        self.counter_mate.is_some_and(|play| position.is_legal(play) && !position.after(play).has_move())
    }

    /// Against a last move, the defence that worked last usually works again, which saves listing the rest.
    #[inline(always)]
    pub fn guess(&self, position: &Position, moves: u8) -> Option<Choice> {
        let play = self.last_defence[1];
        (moves == 1 && position.is_legal(play)).then(|| Choice {
            play,
            kind: position.kind_on(play.from),
            score: 0,
        })
    }

    /// Counter-checks come first, since they leave the attacker only a few moves to search.
    pub fn defences(&mut self, position: &Position, moves: u8, known: Option<Move>) -> Vec<Choice> {
        let (checking, last) = (Aim::at_general(position), self.last_defence[usize::from(moves)]);
        let mut list = self.list(position, &|_, _, targets| targets);
        for choice in &mut list {
            let Move { from, to } = choice.play;
            let has_worked = [Some(last), known].iter().filter(|play| **play == Some(choice.play)).count();
            choice.score =
                i32::from(self.history[from.index()][to.index()]) / 128 + WORKED_BEFORE * has_worked as i32;
            if position.occupied() & bit(to) != 0 {
                choice.score += WORTH[position.kind_on(to) as usize];
            }
            if checking.destinations(choice.kind, from) & bit(to) != 0 {
                let after = choice.made_in(position);
                if after.is_check() {
                    // Against a last move, counting the answers costs as much as searching them.
                    let answers = if moves > 1 { after.move_count() as i32 } else { 1 };
                    choice.score += COUNTER_CHECK - 10 * answers;
                    if answers == 0 {
                        self.counter_mate = Some(choice.play);
                    }
                }
            }
        }
        list
    }

    pub fn attack_worked(&mut self, choice: Choice, moves: u8) {
        self.last_attack[usize::from(moves)] = choice.play;
    }

    pub fn defence_tried(&mut self, Choice { play, .. }: Choice, moves: u8, worked: bool) {
        let history = &mut self.history[play.from.index()][play.to.index()];
        if worked {
            self.last_defence[usize::from(moves)] = play;
            *history += (BEST_HISTORY - *history) / 32;
        } else {
            *history -= (BEST_HISTORY + *history) / 8;
        }
    }

    pub fn recycle(&mut self, list: Vec<Choice>) {
        self.spare_lists.push(list);
    }

    fn list(&mut self, position: &Position, keep: Keep) -> Vec<Choice> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        position.for_each_piece(&mut |kind, from, targets| {
            points(keep(kind, from, targets))
                .for_each(|to| list.push(Choice { play: Move { from, to }, kind, score: 0 }));
        });
        list
    }
}
