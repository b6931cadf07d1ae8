//! All that Clang makes of one source file.

use super::syntax::{self, items, words};
use super::{Function, Metadata, Signature, Types};

#[derive(Default)]
pub struct Module<'a> {
    /// In their order, without metadata and comments.
    pub lines: Vec<Line<'a>>,
    pub functions: Vec<Function<'a>>,
    pub types: Types<'a>,
    pub metadata: Metadata<'a>,
}

pub enum Line<'a> {
    Global(Global<'a>),
    Declaration(Signature<'a>),
    Other(&'a str),
}

#[derive(Debug, Clone)]
pub struct Global<'a> {
    /// All of it but its metadata.
    pub text: &'a str,
    pub name: &'a str,
    /// From the linkage to the word `global` or `constant`.
    pub qualifiers: Vec<&'a str>,
    pub ty: &'a str,
    /// `None` where another file defines it.
    pub value: Option<&'a str>,
    /// Such as `align 4`.
    pub options: Vec<&'a str>,
    /// Its `DIGlobalVariableExpression`.
    pub expression: Option<u32>,
}

impl<'a> Global<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let (text, attachments) = syntax::without_attachments(line);
        let name = syntax::names(text).next()?;
        let mut options = items(text[name.len()..].strip_prefix(" = ")?);
        let words = words(options.remove(0));
        let kind = words.iter().position(|word| ["global", "constant"].contains(word))?;
        let value =
            words.get(kind + 2).zip(words.last()).map(|(first, last)| syntax::stretch(text, first, last));
        let (qualifiers, ty) = (words[..=kind].to_vec(), *words.get(kind + 1)?);
        let expression = syntax::attachment(attachments, "!dbg");
        Some(Self { text, name, qualifiers, ty, value, options, expression })
    }

    pub fn is(&self, qualifier: &str) -> bool {
        self.qualifiers.contains(&qualifier)
    }
}

impl<'a> Module<'a> {
    /// Fails with the line that is not understood.
    pub fn read(text: &'a str) -> Result<Self, &'a str> {
        let mut module = Self::default();
        let mut lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with(';'));
        while let Some(line) = lines.next() {
            if line.starts_with("define ") {
                let last = lines.by_ref().take_while(|line| *line != "}").last().ok_or(line)?;
                module.functions.push(Function::read(syntax::stretch(text, line, last)).ok_or(line)?);
            } else if line.starts_with("declare ") {
                module.lines.push(Line::Declaration(Signature::read(line).ok_or(line)?));
            } else if let Some(node) = line.strip_prefix('!') {
                let numbered =
                    node.split_once(" = ").and_then(|(number, node)| Some((number.parse().ok()?, node)));
                module.metadata.0.extend::<Option<(u32, _)>>(numbered);
            } else if let Some(global) = line.starts_with('@').then(|| Global::read(line)).flatten() {
                module.lines.push(Line::Global(global));
            } else {
                module.types.0.extend(line.split_once(" = type ").filter(|_| line.starts_with('%')));
                module.lines.push(Line::Other(line));
            }
        }
        Ok(module)
    }

    pub fn globals(&self) -> impl Iterator<Item = &Global<'a>> {
        self.lines.iter().filter_map(|line| if let Line::Global(global) = line { Some(global) } else { None })
    }
}
