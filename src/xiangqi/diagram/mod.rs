//! A board with its marks and arrows, as data and as SVG. The page shows the very picture that it saves.

mod backdrop;
mod shapes;

pub use shapes::lone_piece;

use super::{Move, Notation, Obstacle, Point, Position, Setup};
use crate::i18n::Lang;

/// Points are this far apart, and the outer ones this far from the edge.
const STEP: i32 = 100;
pub const WIDTH: i32 = 10 * STEP;
pub const HEIGHT: i32 = 11 * STEP;

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Diagram {
    pub setup: Setup,
    pub marks: Vec<(Point, Mark)>,
    pub arrows: Vec<Arrow>,
    /// The piece on each `to` slides in, if the picture before had it on `from`.
    pub glides: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Held,
    Hinted,
    /// The held piece may go here.
    Open,
    Left,
    Arrived,
    /// Where a piece with this code starts from, in a run of tries.
    Home(i32),
    InCheck,
    /// The piece on a leg, an eye or a path.
    InTheWay,
    Screen,
    /// With its number in the list of faults.
    Fault(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Arrow {
    pub play: Move,
    pub tone: Tone,
    /// A number or a letter. It goes into the SVG as it is.
    pub label: String,
}

/// Each has its own line style as well as its own colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Answer,
    Aside,
    Tried,
    Refused,
    Attack,
}

/// How a reader likes the board drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    /// Black at the bottom.
    pub flipped: bool,
    pub lettered: bool,
    pub notation: Notation,
    pub lang: Lang,
}

impl Look {
    /// The point drawn where `point` is on an unflipped board, and the other way round.
    pub fn seen(self, point: Point) -> Point {
        if self.flipped { point.turned() } else { point }
    }

    fn centre(self, point: Point) -> (i32, i32) {
        let seen = self.seen(point);
        (STEP * (1 + seen.column()), STEP * (10 - seen.row()))
    }
}

impl Diagram {
    pub fn of(setup: Setup) -> Self {
        Self { setup, ..Self::default() }
    }

    pub fn with_faults(setup: &Setup) -> Self {
        let mut diagram = Self::of(setup.clone());
        for (fault, number) in setup.faults().iter().zip(1..) {
            diagram.marks.extend(fault.points().into_iter().map(|point| (point, Mark::Fault(number))));
        }
        diagram
    }

    pub fn arrow(&mut self, play: Move, tone: Tone) {
        self.arrows.push(Arrow { play, tone, label: String::new() });
    }

    /// Shows a move that fails, and what it fails on. `after` is the position with the move made.
    pub fn obstacle(&mut self, play: Move, obstacle: Obstacle, after: &Position) {
        self.arrow(play, Tone::Refused);
        match obstacle {
            Obstacle::Leg(point)
            | Obstacle::Eye(point)
            | Obstacle::Blocked(point)
            | Obstacle::OwnPiece(point)
            | Obstacle::NoScreen(point) => self.marks.push((point, Mark::InTheWay)),
            Obstacle::TwoScreens(first, second) => {
                self.marks.extend([(first, Mark::Screen), (second, Mark::InTheWay)])
            }
            Obstacle::Exposed(..) | Obstacle::Facing => self.attacks(after, after.mover().other()),
            Obstacle::Turn | Obstacle::Shape(_) | Obstacle::Palace | Obstacle::River => {}
        }
    }

    /// Shows every attack on that side's general, with the cannons' screens.
    pub fn attacks(&mut self, position: &Position, side: super::Side) {
        let to = position.general(side);
        for (from, _) in position.checkers(side) {
            self.arrow(Move { from, to }, Tone::Attack);
            self.marks
                .extend(position.passed(Move { from, to }).into_iter().map(|screen| (screen, Mark::Screen)));
            self.marks.push((to, Mark::InCheck));
        }
    }

    /// A whole SVG document, which needs no style sheet.
    pub fn svg(&self, look: Look) -> String {
        document(|svg| {
            backdrop::draw(svg, look);
            self.draw(svg, look);
        })
    }

    /// The same picture as the empty board and what stands on it, so that a page can redraw the second alone.
    pub fn layers(&self, look: Look) -> [String; 2] {
        [document(|svg| backdrop::draw(svg, look)), document(|svg| self.draw(svg, look))]
    }

    fn draw(&self, svg: &mut String, look: Look) {
        for point in Point::all().filter(|point| self.setup.code(*point) != 0) {
            let from = self.glides.iter().find(|glide| glide.to == point).map_or(point, |glide| glide.from);
            shapes::standing_piece(svg, self.setup.code(point), Move { from, to: point }, look);
        }
        for arrow in &self.arrows {
            shapes::arrow(svg, arrow, self.setup.code(arrow.play.to) != 0, look);
        }
        for (index, &(point, mark)) in self.marks.iter().enumerate() {
            let is_fault_here =
                |other: &&(Point, Mark)| other.0 == point && matches!(other.1, Mark::Fault(_));
            let earlier = self.marks[..index].iter().filter(is_fault_here).count();
            shapes::mark(svg, mark, point, self.setup.code(point) != 0, earlier, look);
        }
        self.arrows.iter().for_each(|arrow| shapes::arrow_label(svg, arrow, look));
    }
}

fn document(draw: impl FnOnce(&mut String)) -> String {
    let mut svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}""#);
    svg += &format!(r#" width="{WIDTH}" height="{HEIGHT}" {}>"#, shapes::TEXT_STYLE);
    draw(&mut svg);
    svg + "</svg>"
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOK: Look = Look { flipped: false, lettered: false, notation: Notation::Points, lang: Lang::Hant };

    #[test]
    fn red_s_left_corner_is_at_the_bottom_left_until_the_board_is_flipped() {
        assert_eq!(LOOK.centre(Point::default()), (100, 1000));
        assert_eq!(Look { flipped: true, ..LOOK }.centre(Point::default()), (900, 100));
    }

    #[test]
    fn pieces_carry_characters_or_letters() {
        let count =
            |look, face: &str| Diagram::of(Setup::start()).svg(look).matches(&format!(">{face}<")).count();
        assert_eq!([count(LOOK, "兵"), count(LOOK, "將"), count(LOOK, "P")], [5, 1, 0]);
        assert_eq!(count(Look { lettered: true, ..LOOK }, "P"), 10);
    }
}
