//! What the game page shows of an [`Update`]: which frame, which buttons, and which tiles can go.

use super::turns::{Frame, PERSON, Update, Wish};
use crate::exercises::mahjong_table::picture::{RIICHI, RON, TSUMO};
use crate::exercises::mahjong_table::sheet::{Cause, Sheet};
use crate::i18n::{Phrase, Text, phrases};
use crate::mahjong::game::{Action, Call, STARTING_SCORES, words};
use crate::mahjong::{Shape, Tile};

const LINES_KEPT: usize = 4;

phrases! {
    NINE_TERMINALS: "Nine terminals", "九種九牌", "九种九牌";
    PASS: "Pass", "跳過", "跳过";
    BACK: "Back", "返回", "返回";
    NEXT_HAND: "Next hand", "下一局", "下一局";
    DISCARD_ONE: "Your turn: discard a tile.", "輪到你：打出一張牌。", "轮到你：打出一张牌。";
    DISCARD_FOR_RIICHI: "Riichi: discard a tile that leaves you ready.", "立直：請打出一張能維持聽牌的牌。", "立直：请打出一张能保持听牌的牌。";
    NO_SWAP: "Discard a tile. The grey ones would be swap-calling.", "打出一張牌。灰色的牌因禁止食替而不能打。", "打出一张牌。灰色的牌因禁止食替而不能打。";
    WHICH_TILES: "With which tiles?", "要用哪幾張？", "要用哪几张？";
    claim_or_pass(tile): "Claim {tile}, or pass?", "要不要這張{tile}？", "要不要这张{tile}？";
    TAP_AGAIN: "Tap it again to discard it.", "再點一次就打出。", "再点一次就打出。";
}

/// A choice that takes two presses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choosing {
    RiichiDiscard,
    Tiles(Shape),
    /// A finger has lifted this tile of the rack.
    Lifted {
        at: usize,
        riichi: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Press {
    Wish(Wish),
    Choose(Option<Choosing>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: Phrase,
    /// Those it would take from the hand, in the chooser.
    pub tiles: Vec<Tile>,
    pub press: Press,
}

pub struct Session {
    pub update: Update,
    pub choosing: Option<Choosing>,
    /// The latest sentences, each with a number of its own.
    pub said: Vec<(usize, Text)>,
    shown: usize,
}

impl Session {
    pub fn new(update: Update) -> Self {
        let said = vec![(0, update.frames[0].say.clone())];
        Self { update, choosing: None, said, shown: 0 }
    }

    pub fn receive(&mut self, update: Update) {
        (self.update, self.choosing, self.shown) = (update, None, 0);
    }

    pub fn frame(&self) -> &Frame {
        &self.update.frames[self.shown]
    }

    pub fn has_caught_up(&self) -> bool {
        self.shown + 1 == self.update.frames.len()
    }

    pub fn advance(&mut self) {
        if self.has_caught_up() {
            return;
        }
        self.shown += 1;
        // A draw that cannot be seen is not worth a line.
        let picture = &self.frame().picture;
        if picture.sides[picture.turn].drawn != Some(None) || picture.sides[picture.turn].shout.is_some() {
            let number = self.said.last().map_or(0, |(number, _)| number + 1);
            self.said.push((number, self.frame().say.clone()));
            self.said.drain(..self.said.len().saturating_sub(LINES_KEPT));
        }
    }

    pub fn is_hand_over(&self) -> bool {
        self.has_caught_up() && self.update.options.is_empty()
    }

    /// Without a result that the frames have yet to reach.
    pub fn sheet(&self) -> Sheet {
        let is_early = self.update.options.is_empty() && !self.has_caught_up();
        let mut sheet = Sheet::new(STARTING_SCORES);
        for report in &self.update.sheet[..self.update.sheet.len() - usize::from(is_early)] {
            sheet.add_hand(report.position, Some(report.scores));
        }
        sheet.add_change(Cause::HandSoFar, self.frame().picture.sides.each_ref().map(|side| side.score));
        if let Some(scores) = self.update.final_scores.filter(|_| self.is_hand_over()) {
            sheet.add_change(Cause::SticksLeft, scores);
        }
        sheet
    }

    /// The person's concealed tiles, with the one just drawn last.
    pub fn rack(&self) -> Vec<Tile> {
        let side = &self.frame().picture.sides[PERSON];
        side.concealed.iter().chain(&side.drawn).flatten().copied().collect()
    }

    pub fn is_discarding(&self) -> bool {
        self.options().iter().any(|option| matches!(option, Action::Discard { .. }))
    }

    /// What pressing a tile of the rack does. A finger is less sure than a mouse, so it takes two taps.
    pub fn press_tile(&self, at: usize, by_touch: bool) -> Option<Press> {
        let just_drawn = at == self.frame().picture.sides[PERSON].concealed.len();
        let riichi = self.is_declaring();
        let discard = Action::Discard { tile: *self.rack().get(at)?, just_drawn, riichi };
        self.options().contains(&discard).then(|| match by_touch && self.lifted() != Some(at) {
            true => Press::Choose(Some(Choosing::Lifted { at, riichi })),
            false => Press::Wish(Wish::Act(discard)),
        })
    }

    pub fn lifted(&self) -> Option<usize> {
        if let Some(Choosing::Lifted { at, .. }) = self.choosing { Some(at) } else { None }
    }

    pub fn buttons(&self) -> Vec<Button> {
        let plain = |label, press| Button { label, tiles: Vec::new(), press };
        let act = |action: &Action| Press::Wish(Wish::Act(action.clone()));
        let back = plain(BACK, Press::Choose(None));
        if self.is_hand_over() && self.update.final_scores.is_none() {
            return vec![plain(NEXT_HAND, Press::Wish(Wish::NextHand))];
        }
        if self.is_declaring() {
            return vec![back];
        }
        if let Some(Choosing::Tiles(shape)) = self.choosing {
            let choice = |call: &Call| Button {
                tiles: call.spent(),
                ..plain(words::call_name(call.kind), act(&Action::Call(call.clone())))
            };
            return self.calls(shape).map(choice).chain([back]).collect();
        }
        let button = |option: &Action| match option {
            Action::Win => Some(plain(if self.is_discarding() { TSUMO } else { RON }, act(option))),
            Action::Call(call) if self.calls(call.kind.shape()).count() > 1 => Some(plain(
                words::call_name(call.kind),
                Press::Choose(Some(Choosing::Tiles(call.kind.shape()))),
            )),
            Action::Call(call) => {
                Some(Button { tiles: call.spent(), ..plain(words::call_name(call.kind), act(option)) })
            }
            Action::Discard { riichi, .. } => {
                riichi.then(|| plain(RIICHI, Press::Choose(Some(Choosing::RiichiDiscard))))
            }
            Action::NineTerminals => Some(plain(NINE_TERMINALS, act(option))),
            Action::Pass => Some(plain(PASS, act(option))),
        };
        let mut buttons = Vec::new();
        for button in self.options().iter().filter_map(button) {
            if !buttons.contains(&button) {
                buttons.push(button);
            }
        }
        buttons
    }

    /// What the person is being asked, if anything.
    pub fn question(&self) -> Option<Text> {
        let picture = &self.frame().picture;
        let side = &picture.sides[picture.turn];
        let is_forbidden = |at| self.press_tile(at, false).is_none();
        Some(match self.choosing {
            _ if self.options().is_empty() => return None,
            Some(Choosing::Lifted { .. }) => TAP_AGAIN.into(),
            Some(Choosing::RiichiDiscard) => DISCARD_FOR_RIICHI.into(),
            Some(Choosing::Tiles(_)) => WHICH_TILES.into(),
            None if !self.is_discarding() && picture.discard_on_offer => {
                claim_or_pass(side.river.last()?.tile)
            }
            None if !self.is_discarding() => self.frame().say.clone(),
            None if side.drawn.is_none() && (0..side.concealed.len()).any(is_forbidden) => NO_SWAP.into(),
            None => DISCARD_ONE.into(),
        })
    }

    fn is_declaring(&self) -> bool {
        matches!(self.choosing, Some(Choosing::RiichiDiscard | Choosing::Lifted { riichi: true, .. }))
    }

    fn options(&self) -> &[Action] {
        if self.has_caught_up() { &self.update.options } else { &[] }
    }

    fn calls(&self, shape: Shape) -> impl Iterator<Item = &Call> {
        self.options().iter().filter_map(move |option| match option {
            Action::Call(call) if call.kind.shape() == shape => Some(call),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::mahjong_table::riichi_game::turns::Play;
    use crate::jobs::Job;

    fn play(seed: u64, moves: &str, wish: Wish) -> Update {
        Play { seed, moves: moves.to_owned(), wish, auto_pass: false }.run(&mut |_| ()).unwrap()
    }

    /// Every wish that some run of presses reaches from here.
    fn reachable(session: &mut Session) -> Vec<Wish> {
        let tiles = (0..14).filter_map(|at| session.press_tile(at, false));
        let presses: Vec<_> = session.buttons().into_iter().map(|button| button.press).chain(tiles).collect();
        let follow = |press| match press {
            Press::Wish(wish) => vec![wish],
            Press::Choose(None) => Vec::new(),
            Press::Choose(choosing) => {
                session.choosing = choosing;
                reachable(session)
            }
        };
        presses.into_iter().flat_map(follow).collect()
    }

    #[test]
    fn the_controls_reach_every_option_and_no_other() {
        let mut session = Session::new(play(2, "", Wish::Resume));
        while session.update.final_scores.is_none() {
            while !session.has_caught_up() {
                assert!(session.buttons().is_empty() && session.press_tile(0, false).is_none());
                session.advance();
            }
            let (wishes, options) = (reachable(&mut session), &session.update.options);
            assert!(options.iter().all(|option| wishes.contains(&Wish::Act(option.clone()))));
            assert!(wishes.iter().all(|wish| if let Wish::Act(action) = wish {
                options.contains(action)
            } else {
                options.is_empty()
            }));
            session.receive(play(2, &session.update.moves, wishes[0].clone()));
        }
    }

    #[test]
    fn a_finger_lifts_a_tile_before_it_discards_it() {
        let mut session = Session::new(play(1, "", Wish::Resume));
        let Some(Press::Choose(lifted)) = session.press_tile(3, true) else { panic!() };
        session.choosing = lifted;
        assert!(matches!(session.press_tile(4, true), Some(Press::Choose(_))));
        assert!(matches!(session.press_tile(3, true), Some(Press::Wish(_))));
    }
}
