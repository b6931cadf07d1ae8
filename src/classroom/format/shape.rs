//! A format once it is parsed.

use super::size::Size;
use super::sum::{Span, Sum};

/// A name's place among all the names of a format.
pub type Slot = usize;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape {
    pub root: Node,
    pub names: Vec<Name>,
    pub size: Size,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    /// Every value that it could have.
    pub span: Span,
    pub places: u32,
    /// Whether the size of an input depends on it.
    pub is_count: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Node {
    Number(Number),
    /// One of these characters, held as its index. Text is a list of them.
    Letter(Vec<char>),
    Word(String),
    Choice(Vec<Node>),
    Row(Vec<Node>, Gap),
    List(Box<List>),
    Line(Box<Node>),
}

/// A decimal is held as a whole number of its last place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Number {
    pub bounds: Bounds,
    pub places: u32,
    /// The fewest digits before the point.
    pub width: usize,
    pub name: Option<Slot>,
    /// Set by `let`, and so not written.
    pub is_hidden: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List {
    pub item: Node,
    pub count: Bounds,
    pub gap: Gap,
    pub is_sorted: bool,
    pub is_distinct: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bounds {
    pub low: Sum,
    pub high: Sum,
    /// Of the format, for messages.
    pub line: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Gap {
    /// Never doubled, nor at either end of a line, so an empty list leaves no trace.
    Space,
    Text(String),
}

impl Gap {
    pub const NONE: Self = Self::Text(String::new());

    pub fn bytes(&self) -> usize {
        match self {
            Self::Space => 1,
            Self::Text(text) => text.len(),
        }
    }
}

impl Bounds {
    /// For these values of the names. `None` where nothing lies between them.
    pub fn span(&self, values: &[i64]) -> Option<Span> {
        Some(Span { low: self.low.value(values), high: self.high.value(values) })
            .filter(|span| span.low <= span.high)
    }

    /// The widest that they can be while each name lies within its span.
    pub fn widest(&self, span_of: impl Fn(Slot) -> Span + Copy) -> Option<Span> {
        Some(Span { low: self.low.span(span_of)?.low, high: self.high.span(span_of)?.high })
    }

    pub fn names(&self) -> impl Iterator<Item = Slot> {
        self.low.names().chain(self.high.names())
    }
}

impl Node {
    /// The values that a number or a letter may have.
    pub fn span(&self, values: &[i64]) -> Option<Span> {
        match self {
            Self::Number(number) => number.bounds.span(values),
            Self::Letter(letters) => Some(Span::indices(letters.len())),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<Slot> {
        if let Self::Number(number) = self { number.name } else { None }
    }
}

impl List {
    pub fn is_ordered(&self) -> bool {
        self.is_sorted || self.is_distinct
    }

    /// The lengths that it may have. There must be values enough for distinct items.
    pub fn lengths(&self, values: &[i64]) -> Option<Span> {
        let Span { low, mut high } = self.count.span(values)?;
        if self.is_distinct {
            let room = self.item.span(values).map_or(0, |span| span.width().saturating_add(1));
            high = high.min(i64::try_from(room).unwrap_or(i64::MAX));
        }
        (low <= high).then_some(Span { low, high })
    }
}

impl Shape {
    pub fn is_count(&self, node: &Node) -> bool {
        node.name().is_some_and(|slot| self.names[slot].is_count)
    }
}
