//! A format laid out flat, so that reading can go back to any point without recursion.

use crate::classroom::format::shape::{Bounds, Gap, List, Node, Number, Shape, Slot};

#[derive(Clone, Copy)]
pub enum Step<'a> {
    /// Reads it into a slot.
    Number(&'a Number, Slot),
    /// Gives a hidden name every value that it might have.
    Guess(&'a Bounds, Slot),
    Within(&'a Bounds, Slot),
    Letter(&'a [char]),
    Word(&'a str),
    Space,
    LineEnd,
    /// Takes the option that follows, or else goes to the next.
    Option {
        index: usize,
        next: Option<usize>,
    },
    Jump(usize),
    /// `counter` tells the format's lists apart.
    Open {
        counter: usize,
    },
    /// Goes on to another item, or to `close`.
    More {
        list: &'a List,
        counter: usize,
        close: usize,
    },
    Gap {
        gap: &'a Gap,
        counter: usize,
    },
    /// Leaves the length in the spare slot.
    Close {
        list: &'a List,
        counter: usize,
    },
    End,
}

pub struct Steps<'a> {
    pub steps: Vec<Step<'a>>,
    pub counters: usize,
    /// The slot after the names', for numbers that have no name.
    pub spare: Slot,
}

impl<'a> Steps<'a> {
    pub fn of(shape: &'a Shape) -> Self {
        let mut steps = Self { steps: Vec::new(), counters: 0, spare: shape.names.len() };
        steps.add(&shape.root);
        steps.steps.push(Step::End);
        steps
    }

    fn add(&mut self, node: &'a Node) {
        match node {
            Node::Number(number) => {
                let (bounds, slot) = (&number.bounds, number.name.unwrap_or(self.spare));
                let first =
                    if number.is_hidden { Step::Guess(bounds, slot) } else { Step::Number(number, slot) };
                self.steps.extend([first, Step::Within(bounds, slot)]);
            }
            Node::Letter(letters) => self.steps.push(Step::Letter(letters)),
            Node::Word(word) => self.steps.push(Step::Word(word)),
            Node::Choice(options) => self.add_choice(options),
            Node::Row(parts, gap) => {
                for (index, part) in parts.iter().enumerate() {
                    self.steps.extend((index > 0 && gap.bytes() > 0).then(|| Step::of_gap(gap)));
                    self.add(part);
                }
            }
            Node::List(list) => self.add_list(list),
            Node::Line(content) => {
                self.add(content);
                self.steps.push(Step::LineEnd);
            }
        }
    }

    fn add_choice(&mut self, options: &'a [Node]) {
        let mut exits = Vec::new();
        for (index, option) in options.iter().enumerate() {
            let start = self.reserve();
            self.add(option);
            exits.push(self.reserve());
            let next = (index + 1 < options.len()).then_some(self.steps.len());
            self.steps[start] = Step::Option { index, next };
        }
        for exit in exits {
            self.steps[exit] = Step::Jump(self.steps.len());
        }
    }

    fn add_list(&mut self, list: &'a List) {
        let counter = self.counters;
        self.counters += 1;
        self.steps.push(Step::Open { counter });
        let more = self.reserve();
        self.steps.extend((list.gap.bytes() > 0).then_some(Step::Gap { gap: &list.gap, counter }));
        self.add(&list.item);
        self.steps.push(Step::Jump(more));
        self.steps[more] = Step::More { list, counter, close: self.steps.len() };
        self.steps.extend([Step::Close { list, counter }, Step::Within(&list.count, self.spare)]);
    }

    /// A place for a step that points forward.
    fn reserve(&mut self) -> usize {
        self.steps.push(Step::End);
        self.steps.len() - 1
    }
}

impl<'a> Step<'a> {
    pub fn of_gap(gap: &'a Gap) -> Self {
        match gap {
            Gap::Space => Self::Space,
            Gap::Text(text) => Self::Word(text),
        }
    }
}
