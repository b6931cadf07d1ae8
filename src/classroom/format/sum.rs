//! The arithmetic of bounds and counts.

use super::shape::Slot;

/// Both ends are included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    pub fn point(value: i64) -> Self {
        Self { low: value, high: value }
    }

    pub fn indices(length: usize) -> Self {
        Self { low: 0, high: length as i64 - 1 }
    }

    pub fn width(self) -> u64 {
        self.high.abs_diff(self.low)
    }

    pub fn nearest(self, value: i64) -> i64 {
        value.max(self.low).min(self.high)
    }

    pub fn contains(self, value: i64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sum(pub Vec<Term>);

/// A number times some names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    pub factor: i128,
    pub names: Vec<Slot>,
}

impl Sum {
    /// The parser has checked that this fits for all values of the names.
    pub fn value(&self, values: &[i64]) -> i64 {
        let product = |term: &Term| {
            term.names.iter().fold(term.factor as i64, |product, slot| product.wrapping_mul(values[*slot]))
        };
        self.0.iter().map(product).fold(0, i64::wrapping_add)
    }

    /// No value lies outside this. `None` where one might not fit in 64 bits.
    pub fn span(&self, span_of: impl Fn(Slot) -> Span) -> Option<Span> {
        let (mut low, mut high) = (0_i128, 0_i128);
        for term in &self.0 {
            let (mut least, mut most) = (term.factor, term.factor);
            for span in term.names.iter().map(|slot| span_of(*slot)) {
                let times = |one: i128, other: i64| one.checked_mul(other.into());
                let ends = [
                    times(least, span.low)?,
                    times(least, span.high)?,
                    times(most, span.low)?,
                    times(most, span.high)?,
                ];
                (least, most) = (*ends.iter().min()?, *ends.iter().max()?);
            }
            (low, high) = (low.checked_add(least)?, high.checked_add(most)?);
        }
        Some(Span { low: low.try_into().ok()?, high: high.try_into().ok()? })
    }

    pub fn names(&self) -> impl Iterator<Item = Slot> {
        self.0.iter().flat_map(|term| &term.names).copied()
    }

    /// The most names that are multiplied together.
    pub fn degree(&self) -> usize {
        self.0.iter().map(|term| term.names.len()).max().unwrap_or(0)
    }
}
