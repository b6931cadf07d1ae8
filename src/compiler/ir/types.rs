//! Types and their layout on wasm32.

use std::collections::BTreeMap;

use super::syntax::{self, items};

/// The definitions of a module's named types.
#[derive(Default)]
pub struct Types<'a>(pub(super) BTreeMap<&'a str, &'a str>);

/// One level of a type. Its parts are still text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type<'a> {
    /// With its size in bytes, as `Real` is.
    Whole(u64),
    Real(u64),
    Pointer,
    Array {
        length: u64,
        item: &'a str,
    },
    Record {
        fields: Vec<&'a str>,
        is_packed: bool,
    },
    Other,
}

impl Type<'_> {
    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Whole(_) | Self::Real(_) | Self::Pointer)
    }
}

impl<'a> Types<'a> {
    pub fn of(&self, text: &'a str) -> Type<'a> {
        let text = self.0.get(text).unwrap_or(&text);
        let inside = |text| syntax::bracketed(text).unwrap_or_default().0;
        match *text {
            "ptr" => Type::Pointer,
            "float" => Type::Real(4),
            "double" => Type::Real(8),
            "fp128" => Type::Real(16),
            _ if text.starts_with('{') => Type::Record { fields: items(inside(text)), is_packed: false },
            _ if text.starts_with("<{") => {
                Type::Record { fields: items(inside(inside(text))), is_packed: true }
            }
            _ if text.starts_with(['[', '<']) => match inside(text).split_once(" x ") {
                Some((length, item)) => Type::Array { length: length.parse().unwrap_or_default(), item },
                None => Type::Other,
            },
            _ => match text.strip_prefix('i').and_then(|bits| bits.parse::<u64>().ok()) {
                Some(bits) => Type::Whole(bits.div_ceil(8).next_power_of_two()),
                None => Type::Other,
            },
        }
    }

    pub fn size(&self, text: &'a str) -> u64 {
        self.layout(text).0
    }

    /// The offset and the type of one of a record's fields.
    pub fn field(&self, record: &'a str, index: usize) -> Option<(u64, &'a str)> {
        let Type::Record { fields, is_packed } = self.of(record) else { return None };
        Some((*self.offsets(&fields, is_packed).0.get(index)?, fields[index]))
    }

    /// The item of an array of any rank, or else the type itself.
    pub fn innermost(&self, text: &'a str) -> Type<'a> {
        match self.of(text) {
            Type::Array { item, .. } => self.innermost(item),
            other => other,
        }
    }

    /// Size and alignment.
    fn layout(&self, text: &'a str) -> (u64, u64) {
        match self.of(text) {
            Type::Whole(size) | Type::Real(size) => (size, size),
            Type::Pointer => (4, 4),
            Type::Array { length, item } => {
                let (size, alignment) = self.layout(item);
                (size.saturating_mul(length), alignment)
            }
            Type::Record { fields, is_packed } => self.offsets(&fields, is_packed).1,
            Type::Other => (0, 1),
        }
    }

    /// Of each field, and then the record's layout.
    fn offsets(&self, fields: &[&'a str], is_packed: bool) -> (Vec<u64>, (u64, u64)) {
        let (mut offsets, mut end, mut strictest) = (Vec::new(), 0_u64, 1);
        for field in fields {
            let (size, alignment) = self.layout(field);
            let alignment = if is_packed { 1 } else { alignment };
            offsets.push(end.next_multiple_of(alignment));
            end = end.next_multiple_of(alignment) + size;
            strictest = strictest.max(alignment);
        }
        (offsets, (end.next_multiple_of(strictest), strictest))
    }
}
