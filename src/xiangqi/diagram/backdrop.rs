//! The empty board: lines, river, palaces and coordinates.

use std::fmt::Write;

use super::shapes::{SANS, text};
use super::{HEIGHT, Look, STEP, WIDTH};
use crate::i18n::Lang;
use crate::xiangqi::notation::{file, numeral};
use crate::xiangqi::{Kind, Notation, Point, Setup, Side};

const LINES: &str = "#6b4a22";

pub fn draw(svg: &mut String, look: Look) {
    let mut path = String::from("M400 100l200 200m0-200l-200 200M400 800l200 200m0-200l-200 200");
    path.extend((2..10).map(|row| format!("M100 {}h800", STEP * row)));
    path.extend((2..9).map(|column| format!("M{} 100v400m0 100v400", STEP * column)));
    for (point, _) in Setup::start().pieces().filter(|(_, piece)| piece.kind >= Kind::Cannon) {
        let (x, y) = look.centre(point);
        for (across, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            if (STEP..=WIDTH - STEP).contains(&(x + across)) {
                let _ = write!(path, "M{} {}h{}v{}", x + 24 * across, y + 9 * down, -15 * across, 15 * down);
            }
        }
    }
    let _ =
        write!(svg, r##"<rect class="xq-wood" width="{WIDTH}" height="{HEIGHT}" rx="22" fill="#f0d7a4"/>"##);
    let _ = write!(svg, r#"<g fill="none" stroke="{LINES}">"#);
    let _ = write!(svg, r#"<path d="{path}" stroke-width="2.5"/>"#);
    let _ = write!(svg, r#"<path d="M100 100h800v900H100z" stroke-width="6"/></g>"#);
    let _ = write!(svg, r#"<g fill="{LINES}" opacity=".8">"#);
    let river = if look.lang == Lang::Hans { "楚河汉界" } else { "楚河漢界" };
    [250, 350, 650, 750].into_iter().zip(river.chars()).for_each(|(x, name)| text(svg, (x, 550), 54, &name));
    let _ = write!(svg, r##"</g><g fill="#50361a" font-family="{SANS}">"##);
    coordinates(svg, look);
    *svg += "</g>";
}

/// Rows are always the course's `i`. Columns follow the notation, each side's along its own edge.
fn coordinates(svg: &mut String, look: Look) {
    const SIZE: i32 = 34;
    const INSET: i32 = 28;
    for point in Point::all().filter(|point| point.column() == 0) {
        text(svg, (INSET, look.centre(point).1), SIZE, &point.row());
    }
    for point in Point::all().filter(|point| matches!(point.row(), 0 | 9)) {
        let (side, (x, y)) = (point.half(), look.centre(point));
        let label = match (look.notation, side) {
            (Notation::Points, _) | (Notation::Iccs, Side::Black) => point.column().to_string(),
            (Notation::Iccs, Side::Red) => point.iccs()[..1].to_owned(),
            (Notation::Wxf, _) => file(side, point).to_string(),
            (Notation::Chinese, _) => numeral(side, file(side, point)).to_string(),
        };
        text(svg, (x, if y == STEP { INSET } else { HEIGHT - INSET }), SIZE, &label);
    }
    if look.notation == Notation::Points {
        text(svg, (INSET + 8, INSET + 2), SIZE - 4, &"i\\j");
    }
}
