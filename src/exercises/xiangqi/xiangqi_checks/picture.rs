//! The board at each step of the lesson.

use super::{Scene, Survey, Trial, Verdict};
use crate::xiangqi::diagram::{Arrow, Diagram, Mark, Tone};
use crate::xiangqi::{Move, Obstacle, Point, Position, Side};

impl Survey {
    /// The checks of the output that are known at a step.
    pub fn found_by(&self, scene: &Scene) -> impl Iterator<Item = &Trial> {
        let tried = match *scene {
            Scene::Board => 0,
            Scene::Piece(from) => self.trials.iter().take_while(|trial| trial.play.from != from).count(),
            Scene::Trial(index) => index + 1,
            Scene::Count => self.trials.len(),
        };
        self.trials[..tried].iter().filter(|trial| trial.is_listed())
    }

    pub fn diagram(&self, scene: &Scene) -> Diagram {
        let mut diagram = Diagram::with_faults(&self.setup);
        let untried = |from: Point, start: usize| {
            let own = self.trials[start..].iter().filter(move |trial| trial.play.from == from);
            own.map(|trial| (trial.play.to, Mark::Open))
        };
        match (scene, &self.position) {
            (&Scene::Piece(from), _) => diagram.marks.extend(untried(from, 0).chain([(from, Mark::Held)])),
            (&Scene::Trial(index), Ok(position)) => {
                diagram.marks.extend(untried(self.trials[index].play.from, index + 1));
                show_trial(&mut diagram, position, &self.trials[index]);
            }
            (Scene::Count, _) => {
                let numbered = self.listed().zip(1_usize..);
                diagram.arrows.extend(numbered.map(|(trial, number)| Arrow {
                    play: trial.play,
                    tone: Tone::Answer,
                    label: number.to_string(),
                }));
            }
            _ => {}
        }
        diagram
    }
}

fn show_trial(diagram: &mut Diagram, position: &Position, &Trial { piece, play, verdict, .. }: &Trial) {
    let after = position.after(play);
    if matches!(verdict, Verdict::Refused(why) if !matches!(why, Obstacle::Exposed(..) | Obstacle::Facing)) {
        diagram.marks.push((play.from, Mark::Held));
    } else {
        diagram.setup.carry(play);
        diagram.glides.push(play);
        diagram.marks.push((play.from, Mark::Home(piece.code())));
    }
    match verdict {
        Verdict::Refused(why) => return diagram.obstacle(play, why, &after),
        Verdict::Check | Verdict::Faces => diagram.arrow(play, Tone::Answer),
        Verdict::Discovers(_) | Verdict::Screens(_) => diagram.arrow(play, Tone::Aside),
        Verdict::Quiet => diagram.arrow(play, Tone::Tried),
        Verdict::Falls(why) => {
            diagram.arrow(play, Tone::Tried);
            diagram.obstacle(Move { from: play.to, to: after.general(Side::Black) }, why, &after);
        }
    }
    diagram.attacks(&after, Side::Black);
    // A cannon's capture jumps over its screen.
    diagram.marks.extend(position.passed(play).into_iter().map(|screen| (screen, Mark::Screen)));
}
