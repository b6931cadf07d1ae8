//! Makes an input in a given style.

use super::shape::{List, Node, Shape};
use super::size::MOST_WORK;
use super::style::{Order, Style, Values};
use super::sum::Span;
use super::value::Value;
use crate::random::Rng;

/// A range such as `a+1..n` is empty for some values of its names, which are then drawn again.
const TRIES: usize = 12;
const TRIES_FOR_ANY: usize = 200;
const SPARE_FUEL: u64 = 10_000;

/// `None` where it keeps running into an empty range, or needs a good deal more than `work`.
pub fn draw(shape: &Shape, style: Style, rng: &mut Rng, work: u64) -> Option<Value> {
    Drawer::new(shape, style, rng, 3 * work.min(shape.size.work)).persistently(&shape.root)
}

/// Some input, a small one if it can. Failing that, the line of a range that was empty.
pub fn any(shape: &Shape) -> Result<Value, usize> {
    let (mut rng, mut styles) = (Rng::new(0), Rng::new(1));
    let mut drawer = Drawer::new(shape, Style::LEAST, &mut rng, (50 * shape.size.work).min(MOST_WORK));
    for turn in 0..TRIES_FOR_ANY {
        if let Some(value) = drawer.node(&shape.root) {
            return Ok(value);
        }
        drawer.style = Style::LARGEST
            .get(turn % 50)
            .copied()
            .filter(|_| turn >= 50)
            .unwrap_or_else(|| Style::random(&shape.size, &mut styles));
    }
    Err(drawer.stuck_at)
}

struct Drawer<'a> {
    shape: &'a Shape,
    style: Style,
    rng: &'a mut Rng,
    names: Vec<i64>,
    earlier: Vec<i64>,
    /// Tries nest, so they share one allowance.
    fuel: u64,
    stuck_at: usize,
}

impl<'a> Drawer<'a> {
    fn new(shape: &'a Shape, style: Style, rng: &'a mut Rng, fuel: u64) -> Self {
        let names = vec![0; shape.names.len()];
        Self { shape, style, rng, names, earlier: Vec::new(), fuel: fuel + SPARE_FUEL, stuck_at: 1 }
    }

    /// A corner would come out the same again, so later tries loosen the style: first its values.
    fn persistently(&mut self, node: &Node) -> Option<Value> {
        let wanted = self.style;
        let value = (0..TRIES).find_map(|turn| {
            if turn > 0 {
                self.style.values = if turn < TRIES / 4 { Values::Within(20) } else { Values::Mixed };
            }
            if turn >= TRIES / 2 {
                (self.style.count, self.style.spread) = (0, wanted.spread.max(turn as i64));
            }
            self.node(node)
        });
        self.style = wanted;
        value
    }

    fn node(&mut self, node: &Node) -> Option<Value> {
        self.fuel = self.fuel.checked_sub(1)?;
        Some(match node {
            Node::Number(number) => {
                let span = self.or_stuck(number.bounds.span(&self.names), number.bounds.line)?;
                let value = self.scalar(node, span);
                if let Some(slot) = number.name {
                    self.names[slot] = value;
                }
                Value::Number(value)
            }
            Node::Letter(letters) => Value::Number(self.scalar(node, Span::indices(letters.len()))),
            Node::Word(_) => Value::word(),
            Node::Choice(options) => {
                let span = Span::indices(options.len());
                let index = match self.style.values {
                    Values::Nearest(index) => span.nearest(index) as usize,
                    _ => self.rng.below(options.len()),
                };
                Value::Choice(index, Box::new(self.node(&options[index])?))
            }
            Node::Row(parts, _) => {
                Value::Items(parts.iter().map(|part| self.node(part)).collect::<Option<_>>()?)
            }
            Node::List(list) => Value::Items(self.list(list)?.into()),
            Node::Line(content) => {
                self.fuel += 1;
                self.node(content)?
            }
        })
    }

    fn or_stuck(&mut self, span: Option<Span>, line: usize) -> Option<Span> {
        if span.is_none() {
            self.stuck_at = line;
        }
        span
    }

    fn scalar(&mut self, node: &Node, span: Span) -> i64 {
        if self.shape.is_count(node) {
            return self.style.count_in(span, self.rng);
        }
        let (values, places) = match (node, self.style.values) {
            (Node::Number(number), values) => (values, number.places),
            // Late letters are no harder to work with than early ones.
            (_, Values::Within(10..) | Values::Round) => (Values::Uniform, 0),
            (_, values) => (values, 0),
        };
        let value = values.pick(span, 10_i64.saturating_pow(places), &self.earlier, self.rng);
        self.earlier.push(value);
        value
    }

    fn list(&mut self, list: &List) -> Option<Vec<Value>> {
        let lengths = self.or_stuck(list.lengths(&self.names), list.count.line)?;
        let length = self.style.count_in(lengths, self.rng) as usize;
        let mut items = match list.is_distinct && length > 0 {
            true => self.distinct(&list.item, length)?,
            false => (0..length).map(|_| self.persistently(&list.item)).collect::<Option<_>>()?,
        };
        // Items depend only on names from outside the list, so they can be moved and copied freely.
        match self.style.order {
            Order::Rising => items.sort(),
            Order::Falling => items.sort_by(|one, other| other.cmp(one)),
            // Equal words need not be of one letter each.
            Order::Equal if matches!(list.item, Node::Letter(_)) && self.rng.one_in(2) => {}
            Order::Equal if !list.is_distinct => {
                (1..length).for_each(|at| items[at] = items[0].clone());
            }
            Order::Mirrored if !list.is_distinct => {
                (0..length / 2).for_each(|at| items[length - 1 - at] = items[at].clone());
            }
            _ => {}
        }
        if list.is_sorted {
            items.sort();
        }
        Some(items)
    }

    /// Draws from a narrower range, and then spreads the values out.
    fn distinct(&mut self, item: &Node, length: usize) -> Option<Vec<Value>> {
        self.fuel = self.fuel.checked_sub(length as u64)?;
        let span = item.span(&self.names)?;
        let narrower = Span { high: span.high - (length as i64 - 1), ..span };
        let mut numbers: Vec<_> = (0..length).map(|_| self.scalar(item, narrower)).collect();
        numbers.sort_unstable();
        let mut items: Vec<_> =
            numbers.iter().zip(0..).map(|(number, rank)| Value::Number(number + rank)).collect();
        self.rng.shuffle(&mut items);
        Some(items)
    }
}
