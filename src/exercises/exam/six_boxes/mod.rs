//! A dice game on a ring of six boxes. A roll moves one counter from each neighbour into its own box, so
//! there are always twelve, and whoever takes a box below zero loses.

pub mod check;
pub mod odds;
pub mod play;
mod signs;
pub mod words;

use serde::{Deserialize, Serialize};

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Question, Step, Trace, Wire, catalogue, spaced};
use crate::i18n::phrase;
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "six-boxes",
    course: &catalogue::EXAM,
    title: phrase!("The six-box dice game", "六格擲骰遊戲", "六格掷骰游戏"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Take turns with a die; whoever takes a box below zero loses.",
        "輪流擲骰子，誰讓格子變成負數誰就輸。",
        "轮流掷骰子，谁让格子变成负数谁就输。"
    ),
    skills: phrase!(
        "functions|global arrays|wrapping round",
        "函式|全域陣列|環狀索引",
        "函数|全局数组|环形下标"
    ),
    place: Some((Topic::Functions, Level::Medium)),
};

/// A game can go round for ever, and each roll prints about 45 bytes.
const MOST_ROLLS: usize = 1_000_000;

pub struct SixBoxes;

/// Box 1 is at index 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ring(pub [i8; 6]);

impl Ring {
    pub const START: Self = Self([2; 6]);

    /// What a roll does, in order: each box's number, and what it gains.
    pub fn changes(roll: u8) -> [(u8, i8); 3] {
        [(roll, 2), ((roll + 4) % 6 + 1, -1), (roll % 6 + 1, -1)]
    }

    pub fn after(self, roll: u8) -> Self {
        Self::changes(roll).into_iter().fold(self, Self::changed)
    }

    pub fn holds(self, number: u8) -> i8 {
        self.0[usize::from(number) - 1]
    }

    pub fn negative_box(self) -> Option<u8> {
        (1..=6).find(|number| self.holds(*number) < 0)
    }

    fn changed(mut self, (number, gain): (u8, i8)) -> Self {
        self.0[usize::from(number) - 1] += gain;
        self
    }
}

/// No roll follows the end of the game.
#[derive(Serialize, Deserialize)]
pub struct Game {
    pub rolls: Vec<u8>,
    pub ring: Ring,
}

impl Game {
    /// Who rolls next, or has won: 0 is the player and 1 the computer.
    pub fn turn(&self) -> usize {
        self.rolls.len() % 2
    }

    pub fn is_over(&self) -> bool {
        self.ring.negative_box().is_some()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Scene {
    pub ring: Ring,
    /// How many rolls have been made.
    pub rolled: usize,
    /// How many of the last roll's three changes are done.
    pub changed: usize,
    pub marked_box: Option<u8>,
    /// Which of the exam's four functions is running, by its place in [`FUNCTIONS`].
    pub function: Option<usize>,
}

pub const FUNCTIONS: [&str; 4] = ["init", "rules", "displaybox", "endgame"];

impl Exercise for SixBoxes {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript = Transcript { prompts: &[], answer_starts: &["Box #"] };
    const WIRE: Option<Wire<Self>> = Some(Wire::SERDE);

    type Input = Vec<u8>;
    type Answer = Game;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Vec<u8>, Refusal> {
        let (mut rolls, mut ring) = (Vec::new(), Ring::START);
        while let Some(word) = reader.word()? {
            let roll = word.int(words::A_ROLL, 1..=6)?;
            if let Some(negative) = ring.negative_box() {
                return Err(word.refuse(words::after_the_end(word.quoted(), rolls.len(), negative)));
            }
            if rolls.len() == MOST_ROLLS {
                return Err(word.refuse(words::too_many(MOST_ROLLS)));
            }
            rolls.push(roll);
            ring = ring.after(roll);
        }
        Ok(rolls)
    }

    fn is_slow(rolls: &Vec<u8>) -> bool {
        rolls.len() > 2000
    }

    fn solve(rolls: Vec<u8>, trace: &mut impl Trace<Scene>) -> Game {
        let mut scene =
            Scene { ring: Ring::START, rolled: 0, changed: 0, marked_box: None, function: Some(0) };
        trace.milestone(|| (step(words::INIT, "box[i] = 2", &scene), scene));
        scene.function = Some(2);
        trace.step(|| (step(words::DISPLAYS, "Box #", &scene), scene));
        rolls.iter().for_each(|roll| take_turn(*roll, &mut scene, trace));
        let game = Game { rolls, ring: scene.ring };
        trace.milestone(|| {
            let name = words::NAMES[game.turn()];
            let say = if game.is_over() { words::other_wins(name) } else { words::out_of_rolls(name) };
            (step(say, "to roll", &scene), Scene { function: None, ..scene })
        });
        game
    }

    fn print(game: &Game) -> String {
        let name = |turn: usize| ["Player", "Computer"][turn % 2];
        let row = |ring: Ring| format!("Value :{}\n", ring.0.map(|value| format!("{value:3}")).concat());
        let mut ring = Ring::START;
        let mut output = format!("Box # :  1  2  3  4  5  6\n{}", row(ring));
        for (turn, roll) in game.rolls.iter().enumerate() {
            ring = ring.after(*roll);
            output += &format!("{} rolls a {roll}.\n{}", name(turn), row(ring));
        }
        output + name(game.turn()) + if game.is_over() { " wins.\n" } else { " to roll.\n" }
    }

    fn random(rng: &mut Rng) -> String {
        spaced(play::whole_game(rng).take(12)) + "\n"
    }
}

fn step(say: impl Into<crate::i18n::Text>, code: &str, scene: &Scene) -> Step {
    Step::new(say).code(code).var("box[1..6]", spaced(scene.ring.0))
}

fn take_turn(roll: u8, scene: &mut Scene, trace: &mut impl Trace<Scene>) {
    let (turn, changes) = (scene.rolled % 2, Ring::changes(roll));
    let [_, (left, _), (right, _)] = changes;
    *scene = Scene { rolled: scene.rolled + 1, changed: 0, marked_box: Some(roll), function: None, ..*scene };
    trace.step(|| {
        (
            step(words::rolls(words::NAMES[turn], roll), "rolls a", scene).var("turn", turn).var("num", roll),
            *scene,
        )
    });

    for (change, code) in changes.into_iter().zip(["box[num] +=", "box[left] -=", "box[right] -="]) {
        let (number, ring) = (change.0, scene.ring.changed(change));
        *scene =
            Scene { ring, changed: scene.changed + 1, marked_box: Some(number), function: Some(1), ..*scene };
        trace.step(|| {
            let say = match number.abs_diff(roll) {
                0 => words::gains(number, ring.holds(number)),
                1 => words::loses(number, ring.holds(number)),
                _ => words::loses_round_the_ring(number, roll, ring.holds(number)),
            };
            let question = match scene.changed {
                2 => Some(Question::choice(words::ask_before(roll), 1..=6_u8, left)),
                3 => Some(Question::typed(words::ask_after(roll), ring.holds(right))),
                _ => None,
            };
            (
                step(say, code, scene).var("num", roll).var("left", left).var("right", right).ask(question),
                *scene,
            )
        });
    }

    (scene.marked_box, scene.function) = (None, Some(2));
    trace.step(|| (step(words::DISPLAYS_AGAIN, "%3d", scene), *scene));
    (scene.marked_box, scene.function) = (scene.ring.negative_box(), Some(3));
    trace.step(|| match scene.marked_box {
        Some(negative) => (step(words::ends(negative, words::NAMES[turn]), "return 1", scene), *scene),
        None => (step(words::GOES_ON, "box[i] < 0", scene), *scene),
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::{contract, solve};

    #[test]
    fn keeps_the_contract() {
        contract::holds::<SixBoxes>();
    }

    #[test]
    #[cfg(not(target_arch = "wasm32"))]
    fn the_listing_agrees() {
        contract::listing_agrees::<SixBoxes>(&contract::inputs::<SixBoxes>(40));
    }

    #[test]
    fn a_long_game_is_summarised_but_printed_whole() {
        let (solution, _) = solve::<SixBoxes>(&"1 2 3 4 5 6 ".repeat(100), true).unwrap();
        assert_eq!(solution.output.lines().count(), 2 + 2 * 600 + 1);
        assert!(solution.steps.last().unwrap().skipped > 3000);
    }
}
