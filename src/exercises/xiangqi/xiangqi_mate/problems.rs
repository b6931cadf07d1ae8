//! Xiti's own problems, easiest first. They were picked from seeded random positions in which Red has one
//! key and no idle piece. Links hold positions, not numbers, so this list may change.

use crate::input::{Reader, Transcript};
use crate::xiangqi::Pattern::{self, *};
use crate::xiangqi::{Setup, format};

pub struct Problem {
    pub length: u8,
    /// How the main line ends.
    pub pattern: Pattern,
    fen: &'static str,
}

impl Problem {
    pub fn setup(&self) -> Setup {
        format::read_fen(&mut Reader::new(self.fen, Transcript::NONE)).unwrap_or_default()
    }

    pub fn input(&self) -> String {
        format!("{} w\n{}\n", self.fen, self.length)
    }
}

const fn mate_in(length: u8, pattern: Pattern, fen: &'static str) -> Problem {
    Problem { length, pattern, fen }
}

pub const PROBLEMS: &[Problem] = &[
    mate_in(1, DoubleCannons, "2b1kab2/9/3R5/4C4/5C3/9/9/8r/5p3/4K4"),
    mate_in(1, HorseCannon, "2b2k3/4a4/3ab4/5C1N1/9/9/9/7r1/3p5/5K3"),
    mate_in(1, Smothered, "2b1ka3/4a4/4b4/9/4C4/9/7C1/2r6/5p3/3K5"),
    mate_in(1, TwoChariots, "2bak1b2/1R7/9/9/5R3/9/9/8r/4p4/5K3"),
    mate_in(1, ElbowHorse, "2b1k4/4a4/n2a5/3C1N3/9/9/9/9/3p4r/5K3"),
    mate_in(1, Stalemate, "2b1k4/1N2a4/4b4/8C/9/9/9/9/9/5K3"),
    mate_in(2, HorseCannon, "2b1k1b2/4a4/5a3/1N7/9/9/9/8C/9/4K4"),
    mate_in(2, DoubleCannons, "3k1a3/4a4/9/9/4CR3/2nC5/9/7r1/5p3/4K4"),
    mate_in(2, Smothered, "5kb2/4a3R/5a3/9/9/9/4C4/9/2r1p4/3K5"),
    mate_in(2, FacingGenerals, "1n3k3/4a4/3R2R2/9/9/9/9/1r7/3p5/4K4"),
    mate_in(2, TwoChariots, "2b1k4/4aR3/3abn3/7R1/9/9/9/2r6/5p3/4K4"),
    mate_in(2, ElbowHorse, "2b1k4/4a4/3a5/1N7/9/9/9/1C7/9/5K3"),
    mate_in(3, HorseCannon, "4k1b2/4a4/4ba3/9/2R1N4/8C/9/8r/3p5/4K4"),
    mate_in(3, ElbowHorse, "2b1k1b2/4a4/9/5N3/1R7/9/9/9/4p3r/3K5"),
    mate_in(3, FacingGenerals, "2b1ka3/4a4/2NR5/9/9/9/2C6/9/4p2r1/3K5"),
    mate_in(3, DoubleCannons, "2b2k3/3Ca3c/5a3/1CR6/9/9/9/9/4p1r2/5K3"),
    mate_in(3, TwoChariots, "3a1kb2/9/4baR2/9/1R7/3C5/9/9/3rp4/5K3"),
    mate_in(4, Smothered, "2b2k3/4a4/2R1ba2c/9/8C/9/7R1/6r2/4p4/5K3"),
    mate_in(4, DoubleCannons, "2b1k4/4a1C2/7C1/9/9/9/9/8R/2r1p4/3K5"),
    mate_in(4, HorseCannon, "2b1k4/4a4/4b4/8N/C8/9/9/9/9/3K5"),
    mate_in(4, ElbowHorse, "2b1ka3/4a4/N3b4/9/9/9/8C/2R4r1/3p5/4K4"),
    mate_in(5, FacingGenerals, "5k3/4a2R1/7N1/3P5/9/7c1/9/9/5p2r/4K4"),
    mate_in(5, TwoChariots, "4k1b2/4a4/3ab4/5R3/9/1R7/9/9/4p3r/5K3"),
    mate_in(5, HorseCannon, "2b2k3/4a4/1R7/8N/9/8C/9/r8/4p4/3K5"),
];
