//! The xiangqi board widget. It draws a [`Diagram`] and reports gestures; it knows no rules.

mod drag;
mod grid;
pub mod look;
mod png;
mod words;

use std::cell::RefCell;

pub use drag::{Draggable, name as place_name};
pub use grid::Board;
pub use look::use_look;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
pub use png::save_png;
use yew::prelude::*;

use crate::web::use_lang;
use crate::xiangqi::Piece;
use crate::xiangqi::diagram::{Diagram, Look, lone_piece};

thread_local! {
    /// A list of moves may draw a hundred pieces at each edit.
    static IMAGES: RefCell<Vec<((Piece, Look), AttrValue)>> = RefCell::default();
}

/// A piece on its own, beside words that name it. As an image it is one element, not eight.
pub fn piece(piece: Piece, look: Look) -> Html {
    let source = IMAGES.with_borrow_mut(|images| {
        let at = images.iter().position(|(known, _)| *known == (piece, look)).unwrap_or_else(|| {
            images.push(((piece, look), data_url(&lone_piece(piece, look)).into()));
            images.len() - 1
        });
        images[at].1.clone()
    });
    html! { <img class="xq-piece" src={source} alt="" /> }
}

fn data_url(svg: &str) -> String {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'#').add(b'%');
    format!("data:image/svg+xml,{}", utf8_percent_encode(svg, ESCAPED))
}

/// Our own SVG: nothing that a person typed is in it.
fn drawn(svg: String) -> Html {
    Html::from_html_unchecked(svg.into())
}

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    pub diagram: Diagram,
}

/// A board to look at. Its spoken name lists the pieces.
#[component]
pub fn Picture(PictureProps { diagram }: &PictureProps) -> Html {
    use_lang();
    let look = use_look();
    html! { <Drawing diagram={diagram.clone()} {look} /> }
}

#[derive(Properties, PartialEq)]
struct DrawingProps {
    diagram: Diagram,
    look: Look,
}

/// Apart from [`Picture`], which hears of every change to the link, most of which leave the look alone.
#[component]
fn Drawing(&DrawingProps { ref diagram, look }: &DrawingProps) -> Html {
    use_lang();
    let pieces = diagram.setup.pieces().map(|(point, piece)| words::standing(point, piece));
    let name = words::board_with(crate::i18n::Text::list(pieces));
    html! { <div class="xq-board" role="img" aria-label={name}>{ for diagram.layers(look).map(drawn) }</div> }
}
