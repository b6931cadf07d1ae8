//! The items of a line. From the tightest, they bind by `|`, by `~`, by a count in braces, and by spaces.

use super::MOST_DEPTH;
use super::line::Line;
use super::tokens::Kind;
use crate::classroom::format::shape::{Gap, List, Node};
use crate::classroom::format::size::Size;
use crate::classroom::format::words;
use crate::i18n::Text;

/// A single part stands for itself.
fn row(mut parts: Vec<Node>, gap: Gap) -> Node {
    if parts.len() == 1 { parts.remove(0) } else { Node::Row(parts, gap) }
}

fn deeper(depth: usize) -> Result<usize, Text> {
    if depth < MOST_DEPTH { Ok(depth + 1) } else { Err(words::too_deep(MOST_DEPTH)) }
}

impl Line<'_> {
    /// Up to the end of the line, or a closing bracket.
    pub fn items(&mut self, depth: usize) -> Result<Node, Text> {
        let mut parts = vec![self.counted(depth)?];
        while !matches!(self.next(), Kind::End | Kind::Mark(')')) {
            if matches!(self.next(), Kind::Mark('|' | '~')) {
                return Err(self.expected(words::BRACKETS_ROUND_LIST));
            }
            if !self.ahead(0).follows_space {
                return Err(self.expected(words::A_SPACE));
            }
            parts.push(self.counted(depth)?);
        }
        Ok(row(parts, Gap::Space))
    }

    /// The names after `let`.
    pub fn hidden_names(&mut self) -> Result<Node, Text> {
        let mut numbers = Vec::new();
        while numbers.is_empty() || *self.next() != Kind::End {
            if !matches!((self.next(), &self.ahead(1).kind), (Kind::Name(_), Kind::Mark('='))) {
                return Err(self.expected(words::A_NAMED_RANGE));
            }
            let mut number = self.number()?;
            number.is_hidden = true;
            numbers.push(Node::Number(number));
            self.take_mark(',');
        }
        Ok(row(numbers, Gap::NONE))
    }

    fn counted(&mut self, mut depth: usize) -> Result<Node, Text> {
        let entered = self.scope.enter();
        let mut parts = vec![self.choice(depth)?];
        while self.take_mark('~') {
            parts.push(self.choice(depth)?);
        }
        let mut node = row(parts, Gap::NONE);
        while self.take_mark('{') {
            self.scope.leave(entered);
            depth = deeper(depth)?;
            node = self.braces(node, Gap::Space)?;
        }
        Ok(node)
    }

    fn choice(&mut self, depth: usize) -> Result<Node, Text> {
        let (entered, mut options) = (self.scope.enter(), Vec::new());
        loop {
            let option = self.bare_word(!options.is_empty()).map_or_else(|| self.atom(depth), Ok)?;
            let has_more = self.take_mark('|');
            if options.is_empty() && !has_more {
                return Ok(option);
            }
            self.scope.leave(entered);
            options.push(option);
            if !has_more {
                return Ok(Node::Choice(options));
            }
        }
    }

    /// Beside a `|`, a word stands for itself even if it is also a name, as in `y|n`.
    fn bare_word(&mut self, follows_bar: bool) -> Option<Node> {
        let (Kind::Name(word), after) = (self.next(), self.ahead(1)) else { return None };
        let is_word = match after.kind {
            Kind::Mark('|') => true,
            Kind::Dots | Kind::Mark('=' | '+' | '*') => false,
            Kind::Mark('-') => follows_bar && after.follows_space,
            _ => follows_bar,
        };
        self.at += usize::from(is_word);
        is_word.then(|| Node::Word(word.clone()))
    }

    fn atom(&mut self, depth: usize) -> Result<Node, Text> {
        match self.next() {
            Kind::Numeral(_) | Kind::Name(_) | Kind::Mark('-') => self.number().map(Node::Number),
            Kind::Quoted(word) => {
                self.at += 1;
                Ok(Node::Word(word.clone()))
            }
            Kind::Letters(letters) => {
                self.at += 1;
                let letter = Node::Letter(letters.clone());
                if self.take_mark('{') { self.braces(letter, Gap::NONE) } else { Ok(letter) }
            }
            Kind::Mark('(') => {
                self.at += 1;
                let inside = self.items(deeper(depth)?)?;
                if self.take_mark(')') { Ok(inside) } else { Err(words::not_closed(')')) }
            }
            _ => Err(self.expected(words::AN_ITEM)),
        }
    }

    /// What follows an opening brace.
    fn braces(&mut self, item: Node, gap: Gap) -> Result<Node, Text> {
        let count = self.count()?;
        let mut list = List { item, count, gap, is_sorted: false, is_distinct: false };
        while !self.take_mark('}') {
            if self.take_word("sorted") {
                list.is_sorted = true;
            } else if self.take_word("distinct") {
                list.is_distinct = true;
            } else if let Kind::Quoted(gap) = self.next() {
                list.gap = if gap == " " { Gap::Space } else { Gap::Text(gap.clone()) };
                self.at += 1;
            } else {
                return Err(self.expected(words::END_OF_BRACES));
            }
        }
        match &mut list.item {
            _ if !list.is_sorted && !list.is_distinct => {}
            Node::Letter(letters) if list.is_sorted => letters.sort_unstable(),
            Node::Letter(_) | Node::Number(_) => {}
            _ => return Err(words::CANNOT_ORDER.into()),
        }
        if Size::of(&list.item, &self.scope.names).bytes == 0 {
            return Err(words::REPEATS_NOTHING.into());
        }
        Ok(Node::List(Box::new(list)))
    }
}
