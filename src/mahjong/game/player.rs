//! One player's tiles: those that everyone sees, and the rest.

use serde::{Deserialize, Serialize};

use super::{Call, CallKind, Fault, Seat};
use crate::mahjong::tile::counts;
use crate::mahjong::{Counts, KindSet, Meld, Shape, Tile, waits};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Discard {
    pub tile: Tile,
    pub just_drawn: bool,
    /// Laid sideways: the riichi tile, or the next one if that was called.
    pub turned: bool,
    pub called: bool,
}

/// A group on the table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exposed {
    pub meld: Meld,
    /// For an added kan, the pon that it grew from.
    pub call: Call,
    pub added: Option<Tile>,
}

impl Exposed {
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.call.tiles().chain(self.added)
    }
}

/// What every player knows about one of them.
#[derive(Debug, Clone, Default)]
pub struct Public {
    pub melds: Vec<Exposed>,
    pub river: Vec<Discard>,
    pub discarded: KindSet,
    /// What others have let go since this player's last discard, or since their riichi.
    pub gone_by: KindSet,
    /// Accepted, and paid for.
    pub riichi: bool,
}

impl Public {
    pub fn is_closed(&self) -> bool {
        self.melds.iter().all(|exposed| !exposed.meld.open)
    }

    pub fn kans(&self) -> usize {
        self.melds.iter().filter(|exposed| exposed.meld.shape == Shape::Kan).count()
    }

    pub fn pon_of(&self, tile: Tile) -> Option<Meld> {
        self.melds
            .iter()
            .map(|exposed| exposed.meld)
            .find(|meld| meld.shape == Shape::Triplet && meld.holds(tile))
    }

    pub fn groups(&self) -> Vec<Meld> {
        self.melds.iter().map(|exposed| exposed.meld).collect()
    }

    /// The tiles lying in front of this player. A called discard lies with its caller.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let river = self.river.iter().filter(|discard| !discard.called).map(|discard| discard.tile);
        river.chain(self.melds.iter().flat_map(Exposed::tiles))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Player {
    pub public: Public,
    /// The log does not show this player's tiles, so none are listed and any may be held.
    pub is_hidden: bool,
    /// In order, without the tile just drawn.
    pub concealed: Vec<Tile>,
    pub drawn: Option<Tile>,
    /// As of the deal or the last discard.
    pub waits: KindSet,
    pub double_riichi: bool,
    pub ippatsu: bool,
    /// Who fed the last dragon or wind meld of a yakuman.
    pub liable: Option<Seat>,
}

impl Player {
    pub fn dealt(tiles: &[Tile]) -> Self {
        let mut player = Self { concealed: tiles.to_vec(), ..Self::default() };
        player.concealed.sort_unstable();
        player.waits = player.waits_without(&[]);
        player
    }

    pub fn hidden() -> Self {
        Self { is_hidden: true, ..Self::default() }
    }

    /// How many tiles are concealed between turns.
    pub fn resting_size(&self) -> usize {
        13 - 3 * self.public.melds.len()
    }

    pub fn held(&self) -> impl Iterator<Item = Tile> {
        self.concealed.iter().copied().chain(self.drawn)
    }

    pub fn counts(&self) -> Counts {
        counts(self.held())
    }

    pub fn check_holds(&self, tiles: &[Tile]) -> Result<(), Fault> {
        let lacks = |tile: &&Tile| match self.is_hidden {
            true => tiles.len() > self.resting_size(),
            false => copies(self.held(), **tile) < copies(tiles.iter().copied(), **tile),
        };
        tiles.iter().find(lacks).map_or(Ok(()), |&tile| Err(self.why_not_held(tile, tiles)))
    }

    fn why_not_held(&self, tile: Tile, needed: &[Tile]) -> Fault {
        let held = self.counts()[tile.kind()];
        match counts(needed.iter().copied())[tile.kind()] {
            _ if tile.is_red() && copies(needed.iter().copied(), tile) > 1 => Fault::TooMany(tile, 1),
            _ if held == 0 => Fault::NotHeld(tile),
            needed if held < needed => Fault::TooFewHeld(tile.plain(), held, needed),
            _ => Fault::OtherFive(tile),
        }
    }

    /// Whether the hand has its share of a call.
    pub fn check_can_make(&self, call: &Call) -> Result<(), Fault> {
        let needs_its_own_set = !matches!(call.kind, CallKind::Chi | CallKind::AddedKan);
        if needs_its_own_set && self.public.pon_of(call.tile).is_some() {
            return Err(Fault::AlreadyPon(call.tile.plain()));
        }
        self.check_holds(&call.spent())
    }

    pub fn waits_without(&self, tiles: &[Tile]) -> KindSet {
        self.waits_with_groups(tiles, &self.public.groups())
    }

    pub fn waits_with_groups(&self, spent: &[Tile], groups: &[Meld]) -> KindSet {
        let mut rest = self.counts();
        spent.iter().for_each(|tile| rest[tile.kind()] -= 1);
        waits(&rest, groups)
    }

    /// Why this player may not win by ron, if so.
    pub fn furiten(&self) -> Option<Fault> {
        let wait_among = |kinds: KindSet| self.waits.iter().find(|&wait| kinds.contains(wait));
        let missed = if self.public.riichi { Fault::FuritenInRiichi } else { Fault::FuritenThisTurn };
        let discarded = wait_among(self.public.discarded).map(Fault::FuritenDiscarded);
        discarded.or_else(|| wait_among(self.public.gone_by).map(missed))
    }

    pub fn discard(&mut self, tile: Tile, just_drawn: bool, declares_riichi: bool) {
        self.spend(&[tile]);
        let changed = !just_drawn || self.public.kans() > 0;
        if changed && !self.is_hidden {
            self.waits = self.waits_without(&[]);
        }
        let public = &mut self.public;
        let replaces_turned = public.river.last().is_some_and(|last| last.turned && last.called);
        public.river.push(Discard {
            tile,
            just_drawn,
            turned: declares_riichi || replaces_turned,
            called: false,
        });
        public.discarded.0 |= KindSet::bit(tile);
        if !public.riichi {
            public.gone_by = KindSet::default();
        }
        self.ippatsu = false;
    }

    /// Lays down a call that has been checked.
    pub fn expose(&mut self, call: &Call, meld: Meld) {
        self.spend(&call.spent());
        let melds = &mut self.public.melds;
        match melds
            .iter_mut()
            .find(|exposed| exposed.call.kind == CallKind::Pon && exposed.meld.first == meld.first)
        {
            Some(pon) if call.kind == CallKind::AddedKan => (pon.meld, pon.added) = (meld, Some(call.tile)),
            _ => melds.push(Exposed { meld, call: call.clone(), added: None }),
        }
        if call.kind.takes_discard() && call.tile.is_honour() {
            let dragons = call.tile.is_dragon();
            let firsts = melds.iter().map(|exposed| exposed.meld.first);
            let alike = firsts.filter(|first| first.is_honour() && first.is_dragon() == dragons);
            if alike.count() == if dragons { 3 } else { 4 } {
                self.liable = Some(call.from);
            }
        }
    }

    fn spend(&mut self, tiles: &[Tile]) {
        if let Some(drawn) = self.drawn.take() {
            self.concealed.insert(self.concealed.partition_point(|&held| held < drawn), drawn);
        }
        for tile in tiles {
            if let Ok(at) = self.concealed.binary_search(tile) {
                self.concealed.remove(at);
            }
        }
    }
}

/// A red five and a plain five are counted apart.
fn copies(tiles: impl Iterator<Item = Tile>, wanted: Tile) -> usize {
    tiles.filter(|&tile| tile == wanted).count()
}
