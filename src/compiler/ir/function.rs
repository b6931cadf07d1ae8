//! Functions, defined or only declared.

use super::syntax::{self, items, words};
use super::{Instruction, Op, Operand};

/// The line that begins with `define` or `declare`.
#[derive(Debug, Clone)]
pub struct Signature<'a> {
    /// All of it but its metadata and its brace.
    pub text: &'a str,
    pub name: &'a str,
    pub returns: &'a str,
    pub parameters: Vec<Operand<'a>>,
    pub is_variadic: bool,
    /// The word after `define`, which is the linkage unless that is the usual one.
    linkage: &'a str,
}

#[derive(Debug, Clone)]
pub struct Function<'a> {
    pub signature: Signature<'a>,
    /// Its `DISubprogram`.
    pub subprogram: Option<u32>,
    pub blocks: Vec<Block<'a>>,
}

#[derive(Debug, Clone)]
pub struct Block<'a> {
    /// Without a sigil.
    pub label: &'a str,
    pub instructions: Vec<Instruction<'a>>,
}

impl<'a> Signature<'a> {
    pub(super) fn read(line: &'a str) -> Option<Self> {
        let text = line.trim_end_matches(" {");
        let text = text.rsplit_once(" !dbg !").map_or(text, |(code, _)| code);
        let span = syntax::name_spans(text).find(|span| text[span.clone()].starts_with('@'))?;
        let before = words(&text[..span.start]);
        let mut list = items(syntax::bracketed(&text[span.end..])?.0);
        let is_variadic = list.pop_if(|last| *last == "...").is_some();
        let parameters = list.into_iter().map(Operand::read).collect::<Option<_>>()?;
        Some(Self {
            text,
            name: &text[span],
            returns: before.last()?,
            parameters,
            is_variadic,
            linkage: before[1],
        })
    }

    /// Whether it is the one definition that other files see. An inline function may have many.
    pub fn is_exported(&self) -> bool {
        !["internal", "private", "linkonce_odr", "weak_odr", "weak", "available_externally"]
            .contains(&self.linkage)
    }
}

impl<'a> Function<'a> {
    /// `text` runs from `define` to just before the closing brace.
    pub(super) fn read(text: &'a str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| !line.is_empty());
        let first = lines.next()?;
        let mut blocks: Vec<Block> = Vec::new();
        while let Some(line) = lines.next() {
            if !line.starts_with(' ') {
                blocks.push(Block { label: line.split_once(':')?.0, instructions: Vec::new() });
                continue;
            }
            let is_last = |line: &&str| line.starts_with("  ]");
            let last = if line.starts_with("  switch ") { lines.find(is_last)? } else { line };
            let instruction = Instruction::read(syntax::stretch(text, line, last).trim());
            blocks.last_mut()?.instructions.push(instruction);
        }
        Some(Self {
            signature: Signature::read(first)?,
            subprogram: syntax::attachment(first, "!dbg"),
            blocks,
        })
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction<'a>> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    /// For each block, the indexes of those that it may go on to.
    pub fn successors(&self) -> Vec<Vec<usize>> {
        let index: std::collections::BTreeMap<_, _> =
            self.blocks.iter().map(|block| block.label).zip(0..).collect();
        let of = |block: &Block| match block.instructions.last().map(|last| &last.op) {
            Some(Op::Branch(labels)) => {
                labels.iter().filter_map(|label| index.get(&label[1..]).copied()).collect()
            }
            _ => Vec::new(),
        };
        self.blocks.iter().map(of).collect()
    }
}
