//! What sort of input to draw: how long, with what values, in what order.

use super::size::Size;
use super::sum::Span;
use crate::random::Rng;

/// A format that makes no more bytes than this is often drawn at any size.
const ALWAYS_SMALL: u64 = 4000;
const MIDDLING_ITEMS: i64 = 200;
const LARGE_ITEMS: i64 = 4000;

#[derive(Debug, Clone, Copy)]
pub struct Style {
    /// Counts start as near to this as they may,
    pub count: i64,
    /// and go up to this much higher.
    pub spread: i64,
    pub values: Values,
    pub order: Order,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Values {
    Nearest(i64),
    /// One step inside either end.
    NextToEnds,
    /// The two ends by turns. It holds whether the high one is first.
    Alternating(bool),
    /// Within this distance of zero, or of the end nearest to it.
    Within(i64),
    Negative,
    Ends,
    Uniform,
    /// As likely to have few digits as many.
    AnyMagnitude,
    /// Multiples of ten, a hundred and so on, where rules tend to change.
    Round,
    /// Any of the others, and values that came before.
    Mixed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    AsDrawn,
    Equal,
    Rising,
    Falling,
    Mirrored,
}

const LOWEST: Values = Values::Nearest(i64::MIN);
const HIGHEST: Values = Values::Nearest(i64::MAX);
const ZERO: Values = Values::Nearest(0);
const ARRANGED: [Order; 4] = [Order::Equal, Order::Rising, Order::Falling, Order::Mirrored];

impl Style {
    pub const LEAST: Self = Self::new(i64::MIN, 0, ZERO);
    pub const BY_HAND: Self = Self::new(2, 3, Values::Within(100));
    pub const LARGEST: [Self; 4] = [
        Self::new(i64::MAX, 0, LOWEST),
        Self::new(i64::MAX, 0, HIGHEST),
        Self::new(i64::MAX, 0, Values::Uniform),
        Self::new(i64::MAX, 0, Values::Uniform).ordered(Order::Falling),
    ];

    const fn new(count: i64, spread: i64, values: Values) -> Self {
        Self { count, spread, values, order: Order::AsDrawn }
    }

    const fn ordered(self, order: Order) -> Self {
        Self { order, ..self }
    }

    pub fn small_corners() -> Vec<Self> {
        let single = [ZERO, LOWEST, HIGHEST, Values::Nearest(1), Values::Nearest(-1), Values::NextToEnds];
        let pairs = [Values::Alternating(false), Values::Alternating(true), Values::Uniform];
        let several = [ZERO, LOWEST, HIGHEST, Values::Negative, Values::Ends, Values::Within(1)];
        let mut styles = vec![Self::LEAST];
        styles.extend(single.map(|values| Self::new(1, 0, values)));
        styles.extend(pairs.map(|values| Self::new(2, 0, values)));
        styles.extend(several.map(|values| Self::new(3, 1, values)));
        for count in [4, 5] {
            styles.extend(ARRANGED.map(|order| Self::new(count, 0, Values::Uniform).ordered(order)));
        }
        styles
    }

    pub fn example(turn: usize) -> Self {
        let styles = [
            Self::new(3, 0, Values::Within(20)),
            Self::new(2, 2, Values::Uniform),
            Self::new(1, 0, Values::AnyMagnitude),
            Self::new(4, 2, Values::Within(100)),
            Self::new(2, 1, Values::Ends),
            Self::new(0, 6, Values::Uniform),
        ];
        styles[turn % styles.len()]
    }

    pub fn random(size: &Size, rng: &mut Rng) -> Self {
        let side = |items: i64| {
            let fits = |side: &i64| side.saturating_pow(size.dimensions.max(1)) <= items;
            (1..=items).take_while(fits).last().unwrap_or(1)
        };
        let spread = match rng.below(250) {
            0 => i64::MAX,
            1..60 if size.bytes <= ALWAYS_SMALL => i64::MAX,
            1..8 => side(LARGE_ITEMS),
            8..40 => side(MIDDLING_ITEMS),
            _ => rng.range(2..=9).min(side(MIDDLING_ITEMS).max(2)),
        };
        let values = match rng.below(12) {
            0..3 => Values::Uniform,
            3..7 => Values::Mixed,
            _ => Values::any_plain(rng),
        };
        let order = if rng.one_in(4) { *rng.pick(&ARRANGED) } else { Order::AsDrawn };
        // Where it is cheap, the largest size gets more values than the corners give it.
        let is_largest = size.bytes <= ALWAYS_SMALL && rng.one_in(8);
        let count = if is_largest { i64::MAX } else { i64::from(!rng.one_in(4)) };
        Self { count, spread, values, order }
    }

    pub fn count_in(self, span: Span, rng: &mut Rng) -> i64 {
        let start = span.nearest(self.count);
        rng.range(start..=span.nearest(start.saturating_add(self.spread)))
    }
}

impl Values {
    fn any_plain(rng: &mut Rng) -> Self {
        use Values::*;
        *rng.pick(&[Within(2), Within(10), Within(100), Negative, Ends, Uniform, AnyMagnitude, Round])
    }

    /// `unit` is what stands for 1, and `earlier` the values drawn so far.
    pub fn pick(self, span: Span, unit: i64, earlier: &[i64], rng: &mut Rng) -> i64 {
        let Span { low, high } = span;
        let around_zero = |reach: i64, rng: &mut Rng| {
            let centre = span.nearest(0);
            rng.range(span.nearest(centre.saturating_sub(reach))..=span.nearest(centre.saturating_add(reach)))
        };
        span.nearest(match self {
            Self::Nearest(value) => value.saturating_mul(unit),
            Self::NextToEnds => *rng.pick(&[low.saturating_add(1), high.saturating_sub(1)]),
            Self::Alternating(is_high_first) if earlier.len().is_multiple_of(2) == is_high_first => high,
            Self::Alternating(_) => low,
            Self::Within(reach) => around_zero(reach.saturating_mul(unit), rng),
            Self::Negative if low < 0 => rng.range(low..=high.min(-1)),
            Self::Ends => {
                *rng.pick(&[low, high, low, high, 0, low.saturating_add(1), high.saturating_sub(1)])
            }
            Self::Uniform | Self::Negative => rng.range(low..=high),
            Self::AnyMagnitude => {
                let bits = span.width().max(1).ilog2().min(61) as usize;
                around_zero(2 << rng.below(bits + 1), rng)
            }
            Self::Round => {
                let digits = span.width().max(10).ilog10().min(18) as usize;
                let step = 10_i64.pow(1 + rng.below(digits) as u32);
                rng.range(low..=high) / step * step
            }
            Self::Mixed => {
                let again = (!earlier.is_empty() && rng.one_in(3)).then(|| {
                    let recent = &earlier[earlier.len().saturating_sub(8)..];
                    rng.pick(recent).saturating_add(*rng.pick(&[0, 0, 0, 0, 1, -1]))
                });
                let again = again.filter(|value| span.contains(*value));
                again.unwrap_or_else(|| Self::any_plain(rng).pick(span, unit, earlier, rng))
            }
        })
    }
}
