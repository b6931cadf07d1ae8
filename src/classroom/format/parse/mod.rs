//! From the text of a format to its shape: lines, and the blocks that indentation makes of them.

mod items;
mod line;
mod ranges;
mod scope;
mod tokens;

use line::Line;
use scope::Scope;
use tokens::{Kind, tokens};

use super::shape::{Bounds, Gap, List, Node, Shape};
use super::size::{MOST_BYTES, MOST_WORK, Size};
use super::words;
use crate::i18n::Text;
use crate::input::{Place, Refusal, fold_char};

const LONGEST_FORMAT: usize = 10_000;
/// Of repeats, brackets and braces within each other. It keeps every walk of a shape shallow.
const MOST_DEPTH: usize = 12;
const TAB_WIDTH: usize = 4;

pub fn shape(text: &str) -> Result<Shape, Refusal> {
    if let Some((end, _)) = text.char_indices().nth(LONGEST_FORMAT) {
        return Err(refusal(text, 1 + text[..end].matches('\n').count(), words::too_long(LONGEST_FORMAT)));
    }
    let is_filled = |typed: &str| !tokens(typed).is_ok_and(|tokens| tokens[0].kind == Kind::End);
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, typed)| is_filled(typed)).collect();
    let mut parser = Parser { text, lines: &lines, scope: Scope::default() };
    let root = parser.block(lines.first().map_or(0, |(_, typed)| indentation(typed)), 0)?;
    if let Some((number, _)) = parser.lines.first() {
        return Err(refusal(text, *number, words::UNEVEN_INDENT));
    }
    let size = Size::of(&root, &parser.scope.names);
    if size.bytes == 0 {
        let last = lines.last().map_or(1, |(number, _)| *number);
        return Err(Refusal { unfinished: true, ..refusal(text, last, words::MAKES_NOTHING) });
    }
    Ok(Shape { root, names: parser.scope.names, size })
}

pub fn refusal(text: &str, line: usize, reason: impl Into<Text>) -> Refusal {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let length = text[start..].lines().next().map_or(0, str::len);
    Refusal::at(Place { line, word: None, bytes: start..start + length }, reason)
}

fn indentation(typed: &str) -> usize {
    let blanks = typed.chars().take_while(|typed| fold_char(*typed).is_none_or(char::is_whitespace));
    blanks.fold(0, |width, blank| match blank {
        '\t' => (width / TAB_WIDTH + 1) * TAB_WIDTH,
        '\u{3000}' => width + 2,
        _ => width + usize::from(fold_char(blank).is_some()),
    })
}

enum Statement {
    Whole(Node),
    Repeat(Bounds),
}

struct Parser<'a> {
    text: &'a str,
    /// Those still to come, with their numbers.
    lines: &'a [(usize, &'a str)],
    scope: Scope,
}

impl Parser<'_> {
    fn block(&mut self, indent: usize, depth: usize) -> Result<Node, Refusal> {
        let (mut parts, mut size, mut follows_block) = (Vec::new(), Size::default(), false);
        while let [(number, typed), rest @ ..] = self.lines
            && indentation(typed) >= indent
        {
            if indentation(typed) > indent {
                let reason = if follows_block { words::UNEVEN_INDENT } else { words::STRAY_INDENT };
                return Err(refusal(self.text, *number, reason));
            }
            self.lines = rest;
            let statement = self.statement(*number, typed, depth)?;
            follows_block = matches!(statement, Statement::Repeat(_));
            let node = match statement {
                Statement::Whole(node) => node,
                Statement::Repeat(count) => self.repeat(count, indent, depth)?,
            };
            size = size.and(Size::of(&node, &self.scope.names));
            if size.bytes > MOST_BYTES {
                return Err(refusal(self.text, *number, words::too_large(MOST_BYTES >> 20)));
            }
            if size.work > MOST_WORK {
                return Err(refusal(self.text, *number, words::TOO_MUCH_WORK));
            }
            parts.push(node);
        }
        Ok(Node::Row(parts, Gap::NONE))
    }

    fn statement(&mut self, number: usize, typed: &str, depth: usize) -> Result<Statement, Refusal> {
        let tokens = tokens(typed).map_err(|reason| refusal(self.text, number, reason))?;
        let mut line = Line { scope: &mut self.scope, tokens: &tokens, at: 0, number };
        let may_be_keyword = !matches!(line.ahead(1).kind, Kind::Mark('=' | '|'));
        let statement = if may_be_keyword && line.take_word("repeat") {
            line.count().map(Statement::Repeat).inspect(|_| _ = line.take_mark(':'))
        } else if may_be_keyword && line.take_word("let") {
            line.hidden_names().map(Statement::Whole)
        } else {
            line.items(depth).map(|items| Statement::Whole(Node::Line(Box::new(items))))
        };
        match statement {
            Ok(statement) if *line.next() == Kind::End => Ok(statement),
            Ok(_) => Err(refusal(self.text, number, line.expected(words::END_OF_LINE))),
            Err(reason) => Err(refusal(self.text, number, reason)),
        }
    }

    fn repeat(&mut self, count: Bounds, indent: usize, depth: usize) -> Result<Node, Refusal> {
        let inner = self.lines.first().map(|(_, typed)| indentation(typed));
        let Some(inner) = inner.filter(|inner| *inner > indent) else {
            let refusal = refusal(self.text, count.line, words::NOTHING_TO_REPEAT);
            return Err(Refusal { unfinished: self.lines.is_empty(), ..refusal });
        };
        if depth == MOST_DEPTH {
            return Err(refusal(self.text, count.line, words::too_deep(MOST_DEPTH)));
        }
        let entered = self.scope.enter();
        let item = self.block(inner, depth + 1)?;
        self.scope.leave(entered);
        if Size::of(&item, &self.scope.names).bytes == 0 {
            return Err(refusal(self.text, count.line, words::REPEATS_NOTHING));
        }
        Ok(Node::List(Box::new(List { item, count, gap: Gap::NONE, is_sorted: false, is_distinct: false })))
    }
}
