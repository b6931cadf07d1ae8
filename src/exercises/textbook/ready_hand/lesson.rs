//! What each step of the trial says and shows.

use super::card::Card;
use super::{Five, HAND, Scene, Shape, Verdict, Waits, words};
use crate::exercises::{Question, Step, spaced};
use crate::i18n::Text;

pub fn counts(hand: [Card; HAND]) -> (Step, Scene) {
    let mut step = Step::new(words::COUNTS).code("count[suit * 9 + rank - 1]++");
    for card in Card::all().filter(|card| hand.contains(card)) {
        step =
            step.var(&format!("count[{}]", card.index()), hand.iter().filter(|held| **held == card).count());
    }
    (step, Scene { trying: None, decided: 0 })
}

pub fn draws(five: Five) -> (Step, Scene) {
    let card = five[HAND];
    let step = about(five, words::draws(card)).code("count[tile]++");
    (step, Scene { trying: Some((card, None)), decided: card.index() })
}

pub fn ask_wins(card: Card, wins: bool) -> Question {
    let answer = if wins { words::WINS } else { words::DOES_NOT_WIN };
    Question::choice(words::ask_wins(card), [words::WINS, words::DOES_NOT_WIN], answer)
}

pub fn judges(five: Five, verdict: Verdict, is_final: bool, question: Option<Question>) -> (Step, Scene) {
    let card = five[HAND];
    let step = match verdict {
        Verdict::FifthCopy => about(five, words::fifth_copy(card)).code("count[tile] <= 4"),
        Verdict::NoPair => about(five, words::no_pair(card)).code("count[pair] >= 2"),
        Verdict::Split(split) => {
            let (pair, rest) = (five[split.pair[0]], spaced(split.rest.map(|at| five[at])));
            let (say, code) = match split.shape {
                Shape::Triplet => (words::wins_by_triplet(card, pair, rest), "count[first] == 3"),
                Shape::Run => (words::wins_by_run(card, pair, rest), "count[first + 1]"),
                _ if !is_final => (words::tries_other_pair(card, pair, rest), "count[pair] += 2"),
                Shape::MixedSuits => (words::mixed_suits(card, pair, rest), "= is_meld()"),
                Shape::NotInARow => (words::not_in_a_row(card, pair, rest), "= is_meld()"),
            };
            about(five, say).code(code).var("pair", numbered(pair))
        }
    };
    let decided = card.index() + usize::from(is_final);
    (step.ask(question), Scene { trying: Some((card, Some(verdict))), decided })
}

pub fn ends(waits: &Waits) -> (Step, Scene) {
    let winners: Vec<_> = waits.winners().map(|(card, _)| card).collect();
    let step = if winners.is_empty() {
        Step::new(words::NOT_READY).code("No jiaor")
    } else {
        Step::new(words::ends(Text::list(&winners))).code("%d%c.")
    };
    (step.var("waits", winners.len()), Scene { trying: None, decided: Card::KINDS })
}

fn about(five: Five, say: Text) -> Step {
    let card = five[HAND];
    let copies = five.iter().filter(|held| **held == card).count();
    Step::new(say).var("tile", numbered(card)).var("count[tile]", copies)
}

/// The listing's number for a tile, with its code.
fn numbered(card: Card) -> String {
    format!("{} ({card})", card.index())
}
