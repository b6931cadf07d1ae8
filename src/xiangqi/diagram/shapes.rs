//! Pieces, marks and arrows.

use std::fmt::{Display, Write};

use super::{Arrow, Look, Mark, Tone};
use crate::xiangqi::{Move, Piece, Point, Side};

pub const TEXT_STYLE: &str = concat!(
    r#"text-anchor="middle" font-weight="700" "#,
    r#"font-family="'Kaiti TC',KaiTi,DFKai-SB,'Noto Serif CJK TC','Songti TC',Georgia,serif""#
);
pub const SANS: &str = "system-ui,sans-serif";

const IVORY: &str = "#fff8e6";
const RED: &str = "#b8211a";
const INK: &str = "#25221e";
const BLUE: &str = "#1560a8";
const GREEN: &str = "#12713c";
const PURPLE: &str = "#6b3fb0";

/// Centred by arithmetic, since some programs that open SVG ignore `dominant-baseline`.
pub fn text(svg: &mut String, (x, y): (i32, i32), size: i32, content: &dyn Display) {
    let _ = write!(svg, r#"<text x="{x}" y="{}" font-size="{size}">{content}</text>"#, y + size * 36 / 100);
}

/// One piece as an SVG document.
pub fn lone_piece(piece: Piece, look: Look) -> String {
    let mut svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -49 100 100" {TEXT_STYLE}><g>"#);
    face(&mut svg, piece.code(), (0, 0), look);
    svg + "</g></svg>"
}

/// `arrival.from` tells the page where the piece glides in from.
pub fn standing_piece(svg: &mut String, code: i32, arrival: Move, look: Look) {
    let _ = write!(svg, r#"<g data-flip="{code}{}" data-from="{code}{}">"#, arrival.to, arrival.from);
    face(svg, code, look.centre(arrival.to), look);
    *svg += "</g>";
}

/// Red's pieces are light and Black's dark, so that the sides differ by more than hue.
fn face(svg: &mut String, code: i32, (x, y): (i32, i32), look: Look) {
    let piece = Piece::from_code(code);
    let (ground, ink, rim) = match piece.map(|piece| piece.side) {
        Some(Side::Red) => (IVORY, RED, "#8a5a28"),
        Some(Side::Black) => (INK, IVORY, "#000"),
        None => ("#ddd", INK, INK),
    };
    let _ = write!(svg, r##"<circle cx="{x}" cy="{}" r="45" fill="#3a2408" opacity=".35"/>"##, y + 4);
    let _ =
        write!(svg, r#"<circle cx="{x}" cy="{y}" r="44" fill="{ground}" stroke="{rim}" stroke-width="2"/>"#);
    let _ = write!(svg, r#"<circle cx="{x}" cy="{y}" r="37" fill="none" stroke="{ink}" stroke-width="2"/>"#);
    let _ = write!(svg, r#"<g fill="{ink}">"#);
    let carved =
        |piece: Piece| if look.lettered { piece.kind.wxf_letter() } else { piece.character(look.lang) };
    text(svg, (x, y), 50, &piece.map_or('?', carved));
    *svg += "</g>";
}

fn ring(svg: &mut String, (x, y): (i32, i32), radius: i32, colour: &str, width: i32, more: &str) {
    let _ = write!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{colour}""#);
    let _ = write!(svg, r#" stroke-width="{width}" {more}/>"#);
}

fn badge(svg: &mut String, (x, y): (i32, i32), colour: &str, label: &dyn Display) {
    let _ =
        write!(svg, r##"<circle cx="{x}" cy="{y}" r="23" fill="{colour}" stroke="#fff" stroke-width="3"/>"##);
    let _ = write!(svg, r##"<g fill="#fff" font-family="{SANS}">"##);
    text(svg, (x, y), if label.to_string().chars().count() > 1 { 26 } else { 33 }, label);
    *svg += "</g>";
}

/// `earlier` counts the faults already marked on this point.
pub fn mark(svg: &mut String, mark: Mark, point: Point, is_taken: bool, earlier: usize, look: Look) {
    const DASHED: &str = r#"stroke-dasharray="15 10""#;
    let at @ (x, y) = look.centre(point);
    match mark {
        Mark::Held => ring(svg, at, 48, BLUE, 9, ""),
        Mark::Hinted => ring(svg, at, 55, GREEN, 10, DASHED),
        Mark::Open if is_taken => ring(svg, at, 49, BLUE, 8, DASHED),
        Mark::Open => ring(svg, at, 7, BLUE, 14, ""),
        Mark::Left => ring(svg, at, 17, BLUE, 5, ""),
        Mark::Arrived => {
            let corners = "v-22h22m56 0h22v22m0 56v22h-22m-56 0h-22v-22";
            let _ = write!(
                svg,
                r#"<path d="M{} {}{corners}" fill="none" stroke="{BLUE}" stroke-width="5"/>"#,
                x - 50,
                y - 28
            );
        }
        Mark::Home(code) => ring(svg, at, 40, BLUE, 5, &format!(r#"{DASHED} data-flip="{code}{point}""#)),
        Mark::InCheck => {
            ring(svg, at, 49, RED, 7, "");
            ring(svg, at, 59, RED, 10, r#"stroke-dasharray="5 13.5""#);
        }
        Mark::InTheWay => {
            ring(svg, at, 48, RED, 7, "");
            badge(svg, (x + 34, y - 34), RED, &'×');
        }
        Mark::Screen => {
            ring(svg, at, 48, PURPLE, 5, "");
            ring(svg, at, 57, PURPLE, 5, "");
        }
        Mark::Fault(number) => {
            let (across, down) = [(34, -34), (-34, -34), (34, 34), (-34, 34)][earlier % 4];
            if earlier == 0 {
                ring(svg, at, 49, RED, 8, DASHED);
            }
            badge(svg, (x + across, y + down), RED, &number);
        }
    }
}

/// The length of a move, and the spot so far along it and so far to its side.
fn course(play: Move, look: Look) -> (i32, impl Fn(i32, i32) -> (i32, i32)) {
    let ((x, y), (end_x, end_y)) = (look.centre(play.from), look.centre(play.to));
    let (across, down) = (end_x - x, end_y - y);
    let length = (across * across + down * down).isqrt().max(1);
    (length, move |along, aside| {
        (x + (across * along - down * aside) / length, y + (down * along + across * aside) / length)
    })
}

/// Colour, width and dashes.
fn stroke(tone: Tone) -> (&'static str, i32, &'static str) {
    match tone {
        Tone::Answer => (GREEN, 15, "none"),
        Tone::Aside => (PURPLE, 9, "20 10"),
        Tone::Tried => (BLUE, 10, "none"),
        Tone::Refused => (RED, 11, "20 12"),
        Tone::Attack => (RED, 8, "7 7"),
    }
}

pub fn arrow(svg: &mut String, arrow: &Arrow, ends_on_piece: bool, look: Look) {
    let ((length, spot), (colour, width, dashes)) = (course(arrow.play, look), stroke(arrow.tone));
    let tip = length - if ends_on_piece { 28 } else { 0 };
    let neck = tip - 22 - width;
    let [start, end, left, point, right] =
        [(34, 0), (neck + 1, 0), (neck, -10 - width), (tip, 0), (neck, 10 + width)].map(|(along, aside)| {
            let (x, y) = spot(along, aside);
            format!("{x} {y}")
        });
    let _ = write!(svg, r#"<g class="xq-arrow" opacity=".9">"#);
    let _ = write!(svg, r#"<path d="M{start}L{end}" stroke="{colour}" stroke-width="{width}""#);
    let _ = write!(svg, r#" stroke-dasharray="{dashes}"/>"#);
    let _ = write!(
        svg,
        r#"<path d="M{left}L{point}L{right}z" fill="{colour}" stroke="{IVORY}" stroke-width="2"/></g>"#
    );
}

/// Behind the head, so that arrows to one point keep their labels apart.
pub fn arrow_label(svg: &mut String, arrow: &Arrow, look: Look) {
    let (length, spot) = course(arrow.play, look);
    if !arrow.label.is_empty() {
        let at = if length < 150 { spot(length / 2, 40) } else { spot(length - 88, 0) };
        badge(svg, at, stroke(arrow.tone).0, &arrow.label);
    }
}
