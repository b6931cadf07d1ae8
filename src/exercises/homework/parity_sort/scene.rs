//! Rows of cards. A long row keeps only the cards near the action.

use serde::{Deserialize, Serialize};

/// A row up to this long is drawn whole.
pub(super) const WHOLE: usize = 20;
/// How many cards stay on each side of a focus.
const NEAR: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub value: i32,
    /// Its place in the input, by which the picture follows it.
    pub id: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Plain,
    /// In its final place.
    Settled,
    /// Just dealt or swapped.
    Moved,
    /// Just compared, and left where it was.
    Compared,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Card(Card, Mark),
    /// So many cards are not drawn.
    Gap(usize),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Scene {
    pub waiting: Vec<Slot>,
    pub lanes: [Vec<Slot>; 2],
}

/// The slots of a row of `length` cards, with the cards near each of `foci`, which ascend.
pub(super) fn row(length: usize, foci: [usize; 2], card: &dyn Fn(usize) -> (Card, Mark)) -> Vec<Slot> {
    let near = if length <= WHOLE { WHOLE } else { NEAR };
    let mut slots = Vec::new();
    let mut next = 0;
    for focus in foci {
        for at in focus.saturating_sub(near).max(next)..length.min(focus + near + 1) {
            slots.extend((at > next).then(|| Slot::Gap(at - next)));
            let (card, mark) = card(at);
            slots.push(Slot::Card(card, mark));
            next = at + 1;
        }
    }
    slots.extend((length > next).then(|| Slot::Gap(length - next)));
    slots
}

/// Both ends of a row in which nothing is happening.
pub(super) fn resting(cards: &[Card], mark: Mark) -> Vec<Slot> {
    row(cards.len(), [0, cards.len().saturating_sub(1)], &|at| (cards[at], mark))
}
