//! The most that a format can make.

use super::shape::{Bounds, Name, Node};
use super::sum::Span;
use super::write::numeral;

pub const MOST_BYTES: u64 = 1 << 20;
/// Items that make no text, such as `let`, still take time and memory.
pub const MOST_WORK: u64 = 4 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Size {
    pub bytes: u64,
    /// Values made, and names looked up to make them.
    pub work: u64,
    /// How many counts that vary are multiplied together: 1 for a list, 2 for a grid.
    pub dimensions: u32,
}

impl Size {
    pub fn of(node: &Node, names: &[Name]) -> Self {
        let widest =
            |bounds: &Bounds| bounds.widest(|slot| names[slot].span).unwrap_or(Span::point(i64::MAX));
        let own_work = |bounds: &Bounds| 1 + bounds.names().count() as u64;
        match node {
            Node::Number(number) => {
                let Span { low, high } = widest(&number.bounds);
                let bytes = numeral(number, low).len().max(numeral(number, high).len());
                Self {
                    work: own_work(&number.bounds),
                    ..Self::text(if number.is_hidden { 0 } else { bytes })
                }
            }
            Node::Letter(letters) => Self::text(letters.iter().map(|one| one.len_utf8()).max().unwrap_or(0)),
            Node::Word(word) => Self::text(word.len()),
            Node::Choice(options) => {
                let sizes = options.iter().map(|option| Self::of(option, names));
                sizes.fold(Self::default(), Self::or).and(Self::text(0))
            }
            Node::Row(parts, gap) => {
                let gaps = Self::text(gap.bytes() * parts.len().saturating_sub(1));
                parts.iter().map(|part| Self::of(part, names)).fold(gaps, Self::and)
            }
            Node::List(list) => {
                let (item, counts) = (Self::of(&list.item, names), widest(&list.count));
                let most = counts.high.unsigned_abs();
                let gaps = most.saturating_sub(1).saturating_mul(list.gap.bytes() as u64);
                let own = if counts.width() == 0 { 0 } else { list.count.high.degree().max(1) as u32 };
                Self {
                    bytes: item.bytes.saturating_mul(most).saturating_add(gaps),
                    work: item.work.saturating_mul(most).saturating_add(own_work(&list.count)),
                    dimensions: item.dimensions + own,
                }
            }
            Node::Line(content) => Self::of(content, names).and(Self { bytes: 1, ..Self::default() }),
        }
    }

    fn text(bytes: usize) -> Self {
        Self { bytes: bytes as u64, work: 1, dimensions: 0 }
    }

    pub fn and(self, next: Self) -> Self {
        Self {
            bytes: self.bytes.saturating_add(next.bytes),
            work: self.work.saturating_add(next.work),
            dimensions: self.dimensions.max(next.dimensions),
        }
    }

    fn or(self, other: Self) -> Self {
        Self { bytes: self.bytes.max(other.bytes), work: self.work.max(other.work), ..self.and(other) }
    }
}
