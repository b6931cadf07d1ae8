//! Tests one yaku, and says why a near miss does not count.

use super::course::{Named, YAKU};
use super::words;
use crate::exercises::riichi::evidence::{evidence, value_tile};
use crate::exercises::riichi::layout::{Part, Parts, which};
use crate::i18n::Text;
use crate::mahjong::yaku::Facts;
use crate::mahjong::{Form, Wait, Yaku, is_complete_as_groups};

pub struct Test {
    pub named: Named,
    pub verdict: Verdict,
    /// The parts that serve the yaku.
    pub lit: Parts,
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// In han, or in yakuman.
    Counts(u8),
    Near(Text),
    No,
}

/// A yaku, and one that is scored instead of it.
const REPLACED: [(Yaku, Yaku); 9] = [
    (Yaku::Iipeikou, Yaku::Ryanpeikou),
    (Yaku::Chanta, Yaku::Junchan),
    (Yaku::Chanta, Yaku::Honroutou),
    (Yaku::Honitsu, Yaku::Chinitsu),
    (Yaku::Shousangen, Yaku::Daisangen),
    (Yaku::Shousuushii, Yaku::Daisuushii),
    (Yaku::Kokushi, Yaku::Kokushi13),
    (Yaku::Suuankou, Yaku::SuuankouTanki),
    (Yaku::Chuuren, Yaku::JunseiChuuren),
];

pub fn test(named: Named, facts: &Facts, parts: &[Part]) -> Test {
    let yaku = named.0;
    let found = evidence(yaku, parts, facts.situation);
    let verdict = if yaku.holds(facts) {
        Verdict::Counts(yaku.value(facts.closed, true))
    } else {
        let missing = found.needed.unwrap_or(parts.len() as u32).saturating_sub(found.parts.count_ones());
        let one_part_away = || match found.needed {
            None => {
                parts.get(found.parts.trailing_ones() as usize).map(|part| words::spoiled_by(part.name()))
            }
            Some(1 | 2) => None,
            Some(needed) => Some(words::one_group_short(needed - 1, needed)),
        };
        let is_near = missing == 1 && !(facts.pair == 0 && found.needed.is_some());
        near_miss(yaku, facts, parts)
            .or_else(|| one_part_away().filter(|_| is_near))
            .map_or(Verdict::No, Verdict::Near)
    };
    Test { named, lit: if verdict == Verdict::No { 0 } else { found.parts }, verdict }
}

fn near_miss(yaku: Yaku, facts: &Facts, parts: &[Part]) -> Option<Text> {
    let replaces = |named: &&Named| REPLACED.contains(&(yaku, named.0)) && named.0.holds(facts);
    if let Some(other) = YAKU.iter().find(replaces) {
        return Some(words::replaced_by(other));
    }
    let triplets = which(parts, &Part::is_triplet).count_ones();
    let extra_tile =
        || parts.iter().flat_map(|part| &part.tiles).find(|tile| facts.counts[tile.kind()].is_multiple_of(2));
    Some(match yaku {
        _ if yaku.fits(facts) => words::IF_CLOSED.into(),
        Yaku::Pinfu if facts.is_all_sequences() && facts.has_value_pair() => {
            words::value_pair(facts.reading.form.pair()?)
        }
        Yaku::Pinfu if facts.is_all_sequences() => words::wrong_wait(match facts.wait {
            Wait::Edge => words::EDGE,
            Wait::Middle => words::MIDDLE,
            _ => words::IN_THE_PAIR,
        }),
        Yaku::Ryanpeikou if facts.reading.form == Form::SevenPairs && is_complete_as_groups(facts.counts) => {
            words::TYPED_AS_PAIRS.into()
        }
        Yaku::Sanankou if triplets >= 3 => words::triplets_are_open(3),
        Yaku::Suuankou if triplets == 4 => words::triplets_are_open(4),
        Yaku::SuuankouTanki if Yaku::Suuankou.holds(facts) => words::if_won_on(facts.reading.form.pair()?),
        Yaku::Kokushi13 if Yaku::Kokushi.holds(facts) => words::if_won_on(extra_tile()?),
        Yaku::JunseiChuuren if Yaku::Chuuren.holds(facts) => words::if_won_on(extra_tile()?),
        _ => words::only_a_pair(
            value_tile(yaku, facts.situation).filter(|tile| facts.counts[tile.kind()] == 2)?,
        ),
    })
}
