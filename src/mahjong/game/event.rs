//! What can happen in a game: one event for each line of an MJAI log.

use serde::{Deserialize, Serialize};

use super::{Position, SEATS, Scores, Seat};
use crate::mahjong::{Meld, Shape, Tile};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    StartGame {
        names: Box<[String; 4]>,
        length: Length,
    },
    Deal(Box<Deal>),
    Draw {
        seat: Seat,
        tile: Tile,
    },
    /// A draw into a hidden hand.
    HiddenDraw(Seat),
    Discard {
        seat: Seat,
        tile: Tile,
        just_drawn: bool,
    },
    Call {
        seat: Seat,
        call: Call,
    },
    Indicator(Tile),
    Riichi(Seat),
    RiichiAccepted(Seat),
    /// `from` is the winner's own seat on tsumo.
    Win {
        seat: Seat,
        from: Seat,
        tile: Option<Tile>,
        ura: Vec<Tile>,
    },
    /// The hand ends without a winner.
    NoWinner(Option<DrawReason>),
    EndHand,
    EndGame,
}

impl Event {
    /// Without the tiles that `viewer` could not see.
    pub fn seen_by(&self, viewer: Seat) -> Self {
        match self {
            Self::Deal(deal) => {
                let hands = SEATS.map(|seat| deal.hands[seat].filter(|_| seat == viewer));
                Self::Deal(Box::new(Deal { hands, ..**deal }))
            }
            &Self::Draw { seat, .. } if seat != viewer => Self::HiddenDraw(seat),
            public => public.clone(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    East,
    EastSouth,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    pub position: Position,
    pub scores: Option<Scores>,
    pub indicator: Tile,
    /// `None` for a hidden hand. Play can then be followed, but not settled.
    pub hands: [Option<[Tile; 13]>; 4],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CallKind {
    Chi,
    Pon,
    OpenKan,
    AddedKan,
    ClosedKan,
}

impl CallKind {
    pub fn shape(self) -> Shape {
        match self {
            Self::Chi => Shape::Sequence,
            Self::Pon => Shape::Triplet,
            _ => Shape::Kan,
        }
    }

    pub fn takes_discard(self) -> bool {
        !matches!(self, Self::AddedKan | Self::ClosedKan)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub kind: CallKind,
    /// The discarder; the caller's own seat for an added or closed kan.
    pub from: Seat,
    /// The discard, the added tile, or any one tile of a closed kan.
    pub tile: Tile,
    /// The group's other tiles, in order.
    pub with: Vec<Tile>,
}

impl Call {
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.with.iter().copied().chain([self.tile])
    }

    /// The group, if the tiles make one of the right shape.
    pub fn meld(&self) -> Option<Meld> {
        let tiles: Vec<_> = self.tiles().collect();
        Meld::of(&tiles, self.kind != CallKind::ClosedKan).filter(|meld| meld.shape == self.kind.shape())
    }

    /// The tiles that leave the caller's hand.
    pub fn spent(&self) -> Vec<Tile> {
        match self.kind {
            CallKind::AddedKan => vec![self.tile],
            CallKind::ClosedKan => self.tiles().collect(),
            _ => self.with.clone(),
        }
    }

    /// Whether discarding `tile` next would be swap-calling.
    pub fn bans(&self, tile: Tile) -> bool {
        let completes_the_run = || Meld::of(&[self.with[0], self.with[1], tile], true).is_some();
        tile.kind() == self.tile.kind() || self.kind == CallKind::Chi && completes_the_run()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrawReason {
    Exhaustive,
    NagashiMangan,
    NineTerminals,
    FourWinds,
    FourRiichi,
    FourKans,
    TripleRon,
}

impl DrawReason {
    pub const ALL: [Self; 7] = [
        Self::Exhaustive,
        Self::NagashiMangan,
        Self::NineTerminals,
        Self::FourWinds,
        Self::FourRiichi,
        Self::FourKans,
        Self::TripleRon,
    ];

    pub fn is_abortive(self) -> bool {
        !matches!(self, Self::Exhaustive | Self::NagashiMangan)
    }
}
