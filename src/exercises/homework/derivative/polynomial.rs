//! Polynomials with exact coefficients. The largest here is below 2^80, so `i128` never overflows.

use std::fmt::Write;

/// Coefficients by power. There is at least one, and the last is 0 only in the zero polynomial.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Polynomial(Vec<i128>);

impl Polynomial {
    pub fn new(mut by_power: Vec<i128>) -> Self {
        by_power.resize(by_power.iter().rposition(|c| *c != 0).unwrap_or(0) + 1, 0);
        Self(by_power)
    }

    pub fn degree(&self) -> usize {
        self.0.len() - 1
    }

    pub fn is_zero(&self) -> bool {
        self.0 == [0]
    }

    pub fn coefficient(&self, power: usize) -> i128 {
        self.0.get(power).copied().unwrap_or(0)
    }

    /// Power and coefficient of each term that is not 0, from the highest power down.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (usize, i128)> + '_ {
        self.0.iter().copied().enumerate().rev().filter(|(_, c)| *c != 0)
    }

    /// The products that make up the coefficient of `x^power` in `self × other`.
    pub fn diagonal<'a>(&'a self, other: &'a Self, power: usize) -> impl Iterator<Item = i128> + 'a {
        let rows = power.saturating_sub(other.degree())..self.0.len().min(power + 1);
        rows.rev().map(move |i| self.0[i] * other.0[power - i])
    }

    pub fn times(&self, other: &Self) -> Self {
        Self::new(
            (0..=self.degree() + other.degree()).map(|power| self.diagonal(other, power).sum()).collect(),
        )
    }

    pub fn minus(&self, other: &Self) -> Self {
        let powers = 0..=self.degree().max(other.degree());
        Self::new(powers.map(|power| self.coefficient(power) - other.coefficient(power)).collect())
    }

    pub fn derivative(&self) -> Self {
        Self::new(self.0.iter().zip(0..).skip(1).map(|(c, power)| c * power).collect())
    }

    /// The highest power of x that divides it; 0 for the zero polynomial.
    pub fn lowest_power(&self) -> usize {
        self.terms().next_back().map_or(0, |(power, _)| power)
    }

    pub fn over_power(&self, power: usize) -> Self {
        Self::new(self.0[power..].to_vec())
    }

    /// An approximate value, for the plot.
    pub fn at(&self, x: f64) -> f64 {
        self.0.iter().rev().fold(0.0, |sum, c| sum * x + *c as f64)
    }

    /// `3x^2-x+1`, with `gap` on each side of a sign between terms.
    pub fn written(&self, gap: &str) -> String {
        let mut text = String::new();
        for (power, c) in self.terms() {
            if !text.is_empty() {
                text.extend([gap, if c < 0 { "-" } else { "+" }, gap]);
            } else if c < 0 {
                text.push('-');
            }
            text += &term(c.abs(), power);
        }
        if text.is_empty() { "0".into() } else { text }
    }
}

/// One term, such as `-x^2`.
pub fn term(coefficient: i128, power: usize) -> String {
    let mut text = match coefficient {
        1 if power > 0 => String::new(),
        -1 if power > 0 => "-".into(),
        _ => coefficient.to_string(),
    };
    let _ = match power {
        0 => Ok(()),
        1 => write!(text, "x"),
        _ => write!(text, "x^{power}"),
    };
    text
}
