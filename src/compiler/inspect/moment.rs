//! A program at one step, as a page draws it.

use serde::{Deserialize, Serialize};

use super::Footprint;
use crate::compiler::Place;

/// What a cell holds if it was never set.
pub const UNSET: &str = "?";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub footprint: Footprint,
    /// Bytes of the three streams so far.
    pub printed: u32,
    pub errors: u32,
    pub consumed: u32,
    pub globals: Vec<Variable>,
    /// The outermost first. A deep stack lacks its middle.
    pub frames: Vec<Frame>,
    pub passage: Passage,
    pub heap: Vec<Cluster>,
    pub has_more_blocks: bool,
}

/// What the innermost call is doing. A result is given only if it is a scalar.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Passage {
    #[default]
    Line,
    Returning(Option<Value>),
    /// From a call to this function.
    Back(String, Option<Value>),
    /// There is none. The one frame is `main` as it was when it returned.
    Ended,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub function: String,
    /// How many calls are folded away just outside this one.
    pub left_out: u32,
    pub place: Place,
    pub variables: Vec<Variable>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub standing: Standing,
    /// For a function's own.
    pub is_static: bool,
    pub value: Value,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    InView,
    /// Its declaration is further down.
    ToCome,
    /// By an inner one of the same name.
    Hidden,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span {
    pub address: u32,
    pub size: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// As in C, such as `p->scores[2]`. Empty where no name leads to it.
    pub name: String,
    pub span: Span,
    pub shape: Shape,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Cell(Cell),
    Row(Row),
    Record(Vec<(String, Value)>),
    /// With the name of its type.
    Opaque(String),
    /// A member that its block has no room for.
    Missing,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// A number in decimal, an address, `NULL` or [`UNSET`].
    pub data: String,
    /// What the number stands for, such as `'a'` or `true`.
    pub meaning: Option<String>,
    /// Not so for a reference to a number, which is drawn as that number.
    pub is_pointer: bool,
    pub aim: Option<Aim>,
}

/// Where a pointer or a reference leads.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    At(Span),
    Literal(String),
    Function,
    /// Just outside this variable, or a block.
    Before(Option<String>),
    Past(Option<String>),
    /// With the whole block.
    Freed(Span),
    /// To a variable whose call or block has ended.
    Ended(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub length: u32,
    /// Its items are rows of scalars, which all show the same columns.
    pub is_grid: bool,
    /// By index. Those left out are folded.
    pub items: Vec<(u32, Value)>,
    /// Indexes that the innermost call uses on it, with their values. They may lie outside it.
    pub cursors: Vec<(i64, String)>,
    /// Its characters, up to a terminator.
    pub text: Option<String>,
}

/// Blocks that are linked into a list or a tree, each after its parent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cluster(pub Vec<Block>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// An index into its cluster.
    pub parent: Option<usize>,
    /// Where it was allocated, or 0 for a `main` that Xiti supplies.
    pub line: u32,
    /// In bytes. Its value may not fill it.
    pub size: u32,
    pub fate: Fate,
    pub value: Value,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Live,
    /// No variable leads to it.
    Lost,
    /// On this line.
    Freed(u32),
}

/// What the reader has asked to see of that which folds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Unfolded {
    /// A row, and the first index of a fold in it.
    pub rows: Vec<(Span, u32)>,
    /// How often more were asked for.
    pub frames: u32,
    pub blocks: u32,
}

impl Span {
    pub fn contains(self, address: u32) -> bool {
        address.wrapping_sub(self.address) < self.size
    }
}

impl Cell {
    pub fn is_dangling(&self) -> bool {
        matches!(self.aim, Some(Aim::Freed(_) | Aim::Ended(_)))
    }
}

impl Value {
    /// Itself, then its parts.
    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(&'a Self)) {
        see(self);
        match &self.shape {
            Shape::Row(row) => row.items.iter().for_each(|(_, item)| item.visit(see)),
            Shape::Record(fields) => fields.iter().for_each(|(_, field)| field.visit(see)),
            Shape::Cell(_) | Shape::Opaque(_) | Shape::Missing => {}
        }
    }

    pub fn cell(&self) -> Option<&Cell> {
        if let Shape::Cell(cell) = &self.shape { Some(cell) } else { None }
    }
}

impl Moment {
    pub fn result(&self) -> Option<&Value> {
        if let Passage::Returning(result) | Passage::Back(_, result) = &self.passage {
            result.as_ref()
        } else {
            None
        }
    }

    pub fn is_on_heap(&self, address: u32) -> bool {
        self.heap.iter().flat_map(|cluster| &cluster.0).any(|block| block.value.span.contains(address))
    }

    /// All that is in memory, with every part: globals, then frames, then the heap.
    pub fn values(&self) -> Vec<&Value> {
        let variables = self.globals.iter().chain(self.frames.iter().flat_map(|frame| &frame.variables));
        let blocks = self.heap.iter().flat_map(|cluster| &cluster.0);
        let mut all = Vec::new();
        for value in variables.map(|variable| &variable.value).chain(blocks.map(|block| &block.value)) {
            value.visit(&mut |part| all.push(part));
        }
        all
    }
}

impl Cluster {
    pub fn is_list(&self) -> bool {
        self.0.iter().enumerate().all(|(at, block)| block.parent == at.checked_sub(1))
    }
}
