//! What the yaku ask about one reading, as sets of kinds.

use crate::mahjong::set::{DRAGONS, HONOURS, ORPHANS, OUTER_SEQUENCES, SUITS};
use crate::mahjong::{Counts, Form, KindSet, Reading, Shape, Situation, Wait};

pub struct Facts<'a> {
    pub reading: &'a Reading,
    pub situation: &'a Situation,
    /// Every tile of the hand, calls and the winning tile included.
    pub counts: &'a Counts,
    pub kinds: u64,
    /// The lowest tile of each sequence.
    pub sequences: u64,
    /// Kans included.
    pub triplets: u64,
    /// Empty for a special hand.
    pub pair: u64,
    /// How many times two sequences are the same.
    pub twins: u8,
    pub concealed_triplets: u8,
    pub kans: u8,
    pub closed: bool,
    pub wait: Wait,
}

impl<'a> Facts<'a> {
    pub fn new(reading: &'a Reading, counts: &'a Counts, situation: &'a Situation) -> Self {
        let mut facts = Self {
            reading,
            situation,
            counts,
            kinds: counts.iter().rev().fold(0, |kinds, &count| kinds << 1 | u64::from(count > 0)),
            sequences: 0,
            triplets: 0,
            pair: reading.form.pair().map_or(0, KindSet::bit),
            twins: 0,
            concealed_triplets: 0,
            kans: 0,
            closed: reading.form.is_closed(),
            wait: reading.wait(),
        };
        let mut unmatched = 0;
        for (at, group) in reading.form.groups().iter().enumerate() {
            let first = KindSet::bit(group.first);
            if group.shape == Shape::Sequence {
                facts.sequences |= first;
                facts.twins += u8::from(unmatched & first != 0);
                unmatched ^= first;
            } else {
                facts.triplets |= first;
                facts.kans += u8::from(group.shape == Shape::Kan);
                facts.concealed_triplets += u8::from(reading.is_concealed(at, situation.tsumo));
            }
        }
        facts
    }

    pub fn only(&self, allowed: u64) -> bool {
        self.kinds & !allowed == 0
    }

    pub fn triplets_among(&self, kinds: u64) -> u32 {
        (self.triplets & kinds).count_ones()
    }

    pub fn has_honours(&self) -> bool {
        self.kinds & HONOURS != 0
    }

    pub fn suits(&self) -> usize {
        SUITS.iter().filter(|&suit| self.kinds & suit != 0).count()
    }

    pub fn seat_wind(&self) -> u64 {
        KindSet::bit(self.situation.seat.tile())
    }

    pub fn round_wind(&self) -> u64 {
        KindSet::bit(self.situation.round.tile())
    }

    pub fn is_all_sequences(&self) -> bool {
        self.sequences != 0 && self.triplets == 0
    }

    pub fn has_value_pair(&self) -> bool {
        self.pair & (DRAGONS | self.seat_wind() | self.round_wind()) != 0
    }

    /// There is a sequence, and every group and the pair holds a 1, a 9 or an honour.
    pub fn is_outside(&self) -> bool {
        self.sequences != 0 && self.sequences & !OUTER_SEQUENCES | (self.triplets | self.pair) & !ORPHANS == 0
    }

    pub fn is_thirteen_orphans(&self) -> bool {
        self.reading.form == Form::ThirteenOrphans
    }

    pub fn is_nine_gates(&self) -> bool {
        const GATES: [u8; 9] = [3, 1, 1, 1, 1, 1, 1, 1, 3];
        let suit = || self.counts.iter().skip(self.kinds.trailing_zeros() as usize);
        SUITS.contains(&self.kinds) && self.kans == 0 && suit().zip(GATES).all(|(&held, least)| held >= least)
    }

    /// In nine gates and thirteen orphans, the one kind with an even count has the extra tile.
    pub fn won_on_the_extra_tile(&self) -> bool {
        self.counts[self.reading.winning.kind()].is_multiple_of(2)
    }
}
