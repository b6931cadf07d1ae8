//! From text to a value.

mod cursor;
mod memory;
mod search;
mod steps;

use cursor::Cursor;
use search::Search;
use steps::Steps;

use super::shape::{Node, Shape};
use super::size::MOST_BYTES;
use super::value::Value;

/// A search gives up after this many steps, and so many more for each byte.
const BASE_FUEL: usize = 4_000_000;
const FUEL_PER_BYTE: usize = 24;
/// Extra spaces and carriage returns may make a text longer than its format does.
const LONGEST_TEXT: usize = 2 * MOST_BYTES as usize;

/// The exact reading comes first, so that spaces which are part of an item stay there.
pub fn value(shape: &Shape, text: &str) -> Option<Value> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let (steps, text) = (Steps::of(shape), text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
    [false, true].into_iter().find_map(|is_lenient| {
        let mut search =
            Search::new(&steps, Cursor::new(&text, is_lenient), BASE_FUEL + FUEL_PER_BYTE * text.len());
        built(&shape.root, &mut search.tape()?.iter())
    })
}

fn built(node: &Node, tape: &mut std::slice::Iter<i64>) -> Option<Value> {
    Some(match node {
        Node::Number(_) | Node::Letter(_) => Value::Number(*tape.next()?),
        Node::Word(_) => Value::word(),
        Node::Choice(options) => {
            let index = *tape.next()? as usize;
            Value::Choice(index, Box::new(built(&options[index], tape)?))
        }
        Node::Row(parts, _) => {
            Value::Items(parts.iter().map(|part| built(part, tape)).collect::<Option<_>>()?)
        }
        Node::List(list) => {
            Value::Items((0..*tape.next()?).map(|_| built(&list.item, tape)).collect::<Option<_>>()?)
        }
        Node::Line(content) => built(content, tape)?,
    })
}
