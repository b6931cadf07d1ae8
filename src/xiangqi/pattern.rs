//! The named mating patterns, recognised in a final position.

use super::{Kind, Move, Obstacle, Piece, Point, Position};
use crate::i18n::{Phrase, phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    HorseCannon,
    DoubleCannons,
    Smothered,
    TwoChariots,
    ElbowHorse,
    FacingGenerals,
    Stalemate,
}

impl Pattern {
    /// The first that fits, if the side to move has lost.
    pub fn of(end: &Position) -> Option<Self> {
        if end.has_move() {
            return None;
        }
        let (loser, general) = (end.mover(), end.general(end.mover()));
        let setup = end.setup();
        let winners = |kind: Kind| setup.points_of(kind.of(loser.other()));
        let distance = |a: Point, b: Point| (a.row() - b.row()).abs() + (a.column() - b.column()).abs();
        let by_one_checker = |&(from, checker): &(Point, Piece)| {
            let screen = end.passed(Move { from, to: general }).pop();
            match (checker.kind, screen.and_then(|point| Some((point, end.piece(point)?)))) {
                (Kind::Cannon, Some((point, Piece { side, kind }))) => match kind {
                    Kind::Horse if side != loser && distance(point, general) == 2 => Some(Self::HorseCannon),
                    Kind::Cannon if side != loser => Some(Self::DoubleCannons),
                    Kind::Advisor => {
                        let advisors = setup.points_of(kind.of(loser));
                        let hem_in = advisors.iter().filter(|advisor| distance(**advisor, general) == 1);
                        (hem_in.count() == 2).then_some(Self::Smothered)
                    }
                    _ => None,
                },
                (Kind::Chariot, _) => {
                    let across = if from.row() == general.row() { Point::row } else { Point::column };
                    let is_alongside = |other: &Point| (across(*other) - across(from)).abs() == 1;
                    winners(Kind::Chariot).iter().any(is_alongside).then_some(Self::TwoChariots)
                }
                _ => None,
            }
        };
        let checkers = end.checkers(loser);
        let home = Point::new(9 * loser as i32, 4)?;
        let is_at_elbow = |horse: &Point| {
            matches!((horse.rank(loser), horse.column()), (1, 2 | 6))
                && distance(general, home) <= 1
                && end.passed(Move { from: *horse, to: home }).is_empty()
        };
        let is_held_by_facing = |play: &Move| end.obstacle(*play) == Some(Obstacle::Facing);
        if checkers.is_empty() {
            Some(Self::Stalemate)
        } else if let Some(pattern) = checkers.iter().find_map(by_one_checker) {
            Some(pattern)
        } else if winners(Kind::Horse).iter().any(is_at_elbow) {
            Some(Self::ElbowHorse)
        } else {
            end.candidates(general).iter().any(is_held_by_facing).then_some(Self::FacingGenerals)
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::HorseCannon => phrase!("Cannon behind horse (馬後炮)", "馬後炮", "马后炮"),
            Self::DoubleCannons => phrase!("Double cannons (重炮)", "重炮", "重炮"),
            Self::Smothered => phrase!("Smothered palace (悶宮)", "悶宮", "闷宫"),
            Self::TwoChariots => phrase!("Two chariots (雙車錯)", "雙車錯", "双车错"),
            Self::ElbowHorse => phrase!("Elbow horse (臥槽馬)", "臥槽馬", "卧槽马"),
            Self::FacingGenerals => phrase!("Facing generals (白臉將)", "白臉將", "白脸将"),
            Self::Stalemate => phrase!("No move left (困斃)", "困斃", "困毙"),
        }
    }

    pub fn idea(self) -> Phrase {
        match self {
            Self::HorseCannon => phrase!(
                "The horse is the cannon's screen, and also covers the points on both sides of the general.",
                "馬既是炮架，又封住將帥兩側的去路。",
                "马既是炮架，又封住将帅两侧的去路。"
            ),
            Self::DoubleCannons => phrase!(
                "One cannon screens the other, so a piece put in between only becomes the front one's screen.",
                "前炮當後炮的炮架；中間墊一個棋子，也只會成為前炮的炮架。",
                "前炮当后炮的炮架；中间垫一个棋子，也只会成为前炮的炮架。"
            ),
            Self::Smothered => phrase!(
                "The general's own advisors hem it in, and one of them is the cannon's screen.",
                "將帥被自己的士堵住，其中一個士還成了炮架。",
                "将帅被自己的士堵住，其中一个士还成了炮架。"
            ),
            Self::TwoChariots => phrase!(
                "One chariot gives check while the other holds the next line.",
                "一車將軍，另一車封住相鄰的一線。",
                "一车将军，另一车封住相邻的一线。"
            ),
            Self::ElbowHorse => phrase!(
                "The horse stands just in front of an elephant's home point, and takes the general's home point away.",
                "馬跳到底象前一格，控制將帥的原位。",
                "马跳到底象前一格，控制将帅的原位。"
            ),
            Self::FacingGenerals => phrase!(
                "The generals may not face each other, so the winner's general guards a whole column.",
                "將帥不能照面，勝方的將帥因此封住一整條直線。",
                "将帅不能照面，胜方的将帅因此封住一整条竖线。"
            ),
            Self::Stalemate => phrase!(
                "In xiangqi a side with no legal move loses, even out of check.",
                "象棋中無子可動就算輸，即使沒有被將軍。",
                "象棋中无子可动就算输，即使没有被将军。"
            ),
        }
    }
}
