//! For the benchmarks: the same hands, ready for Xiti's scorer and for the crate `riichienv-core`.

use riichienv_core::hand_evaluator::HandEvaluator;
use riichienv_core::types::{Conditions, Meld as PeerMeld, MeldType};

pub use super::game::bot::table::Table;
pub use super::game::bot::trial::Trial;
use super::{KINDS, Meld, Shape, Situation, Tile, Win, Wind, Yaku, YakuSet, deal};
use crate::random::Rng;

pub struct ScoringSample {
    concealed: Vec<Tile>,
    melds: Vec<Meld>,
    winning: Tile,
    indicator: [Tile; 1],
    situation: Situation,
    /// Built beforehand, so the peer's time leaves out counting the tiles. Xiti's does not.
    evaluator: HandEvaluator,
    conditions: Conditions,
}

/// The peer numbers all 136 tiles, and the first five of each suit is red.
fn id(tile: Tile) -> u8 {
    4 * tile.kind() as u8 + u8::from(!tile.is_red())
}

fn peer_meld(meld: &Meld) -> PeerMeld {
    let kind = match meld.shape {
        Shape::Sequence => MeldType::Chi,
        Shape::Triplet => MeldType::Pon,
        Shape::Kan if meld.open => MeldType::Daiminkan,
        Shape::Kan => MeldType::Ankan,
    };
    PeerMeld::new(kind, meld.tiles().map(id).collect(), meld.open, -1, None)
}

impl ScoringSample {
    pub fn random(seed: u64) -> Self {
        let rng = &mut Rng::new(seed);
        let (reading, tiles) = deal::winning_hand(rng);
        let (concealed, melds) = reading.concealed_and_calls(&tiles);
        let riichi = reading.form.is_closed() && rng.one_in(2);
        let situation = Situation {
            tsumo: rng.one_in(3),
            seat: *rng.pick(&Wind::ALL),
            declared: YakuSet::default().with(Yaku::Riichi, riichi),
            // The peer always counts double yakuman.
            double_yakuman: true,
            ..Situation::default()
        };
        let player_wind = (situation.seat as u8).into();
        Self {
            evaluator: HandEvaluator::new(
                concealed.iter().copied().map(id).collect(),
                melds.iter().map(peer_meld).collect(),
            ),
            conditions: Conditions { tsumo: situation.tsumo, riichi, player_wind, ..Conditions::default() },
            indicator: [Tile::of_kind(rng.below(KINDS))],
            winning: reading.winning,
            concealed,
            melds,
            situation,
        }
    }

    fn win(&self) -> Win<'_> {
        let Self { concealed, melds, indicator, .. } = self;
        Win { concealed, melds, tile: self.winning, dora: indicator, ura: &[], situation: self.situation }
    }

    pub fn text(&self) -> String {
        self.win().to_string()
    }

    /// All payments; 0 without a yaku.
    pub fn by_xiti(&self) -> u32 {
        self.win().score().map_or(0, |score| score.payment().total())
    }

    pub fn by_peer(&self) -> u32 {
        let dora = vec![id(self.indicator[0])];
        let result = self.evaluator.calc(id(self.winning), dora, Vec::new(), Some(self.conditions.clone()));
        let others = if self.situation.seat == Wind::East { 3 } else { 2 };
        u32::from(result.is_win)
            * (result.ron_agari + result.tsumo_agari_oya + others * result.tsumo_agari_ko)
    }
}
