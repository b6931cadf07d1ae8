//! One line of a function's body.

use super::syntax::{self, items, words};

/// Words with which a constant expression begins.
const EXPRESSIONS: [&str; 9] =
    ["getelementptr", "inttoptr", "ptrtoint", "bitcast", "trunc", "add", "sub", "xor", "splat"];
const BINARY: [&str; 10] = ["add", "sub", "mul", "sdiv", "srem", "udiv", "urem", "shl", "ashr", "lshr"];
const CASTS: [&str; 5] = ["trunc", "zext", "sext", "fptosi", "fpext"];

#[derive(Debug, Clone)]
pub struct Instruction<'a> {
    /// All of it but its metadata.
    pub text: &'a str,
    pub result: Option<&'a str>,
    pub op: Op<'a>,
    /// A `DILocation`.
    pub location: Option<u32>,
    /// The node of the loop that this branch goes round.
    pub of_loop: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Op<'a> {
    Alloca {
        ty: &'a str,
        count: Option<Operand<'a>>,
    },
    Load {
        ty: &'a str,
        from: &'a str,
    },
    Store {
        value: Operand<'a>,
        to: &'a str,
    },
    Element(Element<'a>),
    Call(Call<'a>),
    Binary {
        name: &'a str,
        is_signed: bool,
        left: Operand<'a>,
        right: &'a str,
    },
    Cast {
        name: &'a str,
        value: Operand<'a>,
        to: &'a str,
    },
    Return(Option<Operand<'a>>),
    /// With its labels, sigils included.
    Branch(Vec<&'a str>),
    Phi,
    /// The point at which a variable is declared, with its `DILocalVariable`.
    Declare {
        address: &'a str,
        variable: u32,
        /// The operations that lead from the address to the variable. As a rule there are none.
        route: &'a str,
    },
    Other,
}

/// A type, perhaps attributes, and a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Operand<'a> {
    pub text: &'a str,
    pub ty: &'a str,
    pub value: &'a str,
}

/// A `getelementptr`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Element<'a> {
    pub ty: &'a str,
    pub base: &'a str,
    pub indexes: Vec<Operand<'a>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Call<'a> {
    pub returns: &'a str,
    pub callee: &'a str,
    pub arguments: Vec<Operand<'a>>,
    /// How many arguments are not variadic, where some may be.
    pub fixed: Option<usize>,
}

impl<'a> Operand<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let words = words(text);
        let last = words.last()?;
        let first = words.iter().find(|word| EXPRESSIONS.contains(word)).unwrap_or(last);
        Some(Self { text, ty: words[0], value: syntax::stretch(text, first, last) })
    }

    pub fn constant(&self) -> Option<i64> {
        self.value.parse().ok()
    }

    /// The type of a struct that is passed by value, and so as a pointer.
    pub fn by_value(&self) -> Option<&'a str> {
        Some(syntax::bracketed(words(self.text).into_iter().find_map(|word| word.strip_prefix("byval"))?)?.0)
    }

    /// The size of what a C++ reference refers to.
    pub fn referent_size(&self) -> Option<u64> {
        self.text.split_once(" dereferenceable(")?.1.split_once(')')?.0.parse().ok()
    }
}

impl<'a> Element<'a> {
    /// From a value such as `getelementptr inbounds ([4 x i32], ptr @a, i32 0, i32 1)`.
    pub fn of_constant(value: &'a str) -> Option<Self> {
        let list = *words(value.strip_prefix("getelementptr ")?).last()?;
        Self::read(syntax::bracketed(list)?.0)
    }

    fn read(list: &'a str) -> Option<Self> {
        let [ty, base, indexes @ ..] = &items(list)[..] else { return None };
        let indexes = indexes.iter().map(|index| Operand::read(index)).collect::<Option<_>>()?;
        Some(Self { ty: words(ty).last()?, base: Operand::read(base)?.value, indexes })
    }
}

impl<'a> Call<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let words = words(text);
        let at = words.iter().position(|word| word.starts_with(['@', '%']) && word.ends_with(')'))?;
        let callee = syntax::names(words[at]).next()?;
        let list = syntax::bracketed(&words[at][callee.len()..])?.0;
        let arguments = items(list).into_iter().map(Operand::read).collect::<Option<_>>()?;
        let (returns, fixed) = match &words[..at] {
            [.., returns, parameters] if parameters.starts_with('(') => {
                (*returns, Some(items(syntax::bracketed(parameters)?.0).len().saturating_sub(1)))
            }
            before => (*before.last()?, None),
        };
        Some(Self { returns, callee, arguments, fixed })
    }
}

impl<'a> Instruction<'a> {
    pub fn read(line: &'a str) -> Self {
        if let Some(record) = line.strip_prefix("#dbg_") {
            let op = declaration(record).unwrap_or(Op::Other);
            return Self { text: "", result: None, op, location: None, of_loop: None };
        }
        let (text, attachments) = syntax::without_attachments(line);
        let result = syntax::names(text).next().filter(|_| text.starts_with('%'));
        let code = result.and_then(|name| text[name.len()..].strip_prefix(" = ")).unwrap_or(text);
        Self {
            text,
            result,
            op: operation(code).unwrap_or(Op::Other),
            location: syntax::attachment(attachments, "!dbg"),
            of_loop: syntax::attachment(attachments, "!llvm.loop"),
        }
    }

    /// The names that it mentions, other than its own.
    pub fn operands(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        syntax::names(self.text).skip(usize::from(self.result.is_some()))
    }
}

fn declaration(record: &str) -> Option<Op<'_>> {
    let list = items(syntax::bracketed(record.strip_prefix("declare")?)?.0);
    let variable = list.get(1)?.strip_prefix('!')?.parse().ok()?;
    let route = list.get(2)?.strip_prefix("!DIExpression(")?.strip_suffix(')')?;
    Some(Op::Declare { address: Operand::read(list[0])?.value, variable, route })
}

fn operation(code: &str) -> Option<Op<'_>> {
    let code = code.trim_start_matches("tail ").trim_start_matches("notail ");
    let (name, rest) = code.split_once(' ')?;
    let rest = rest.trim_start_matches("volatile ");
    let operand = |at: usize| Operand::read(items(rest).get(at)?);
    // Flags such as `nsw` stand before the first operand's type.
    let flagged = |text| {
        let words = words(text);
        let ty = words.iter().find(|word| !["nsw", "nuw", "exact", "nneg"].contains(word))?;
        Operand::read(syntax::stretch(text, ty, words.last()?))
    };
    Some(match name {
        _ if rest.starts_with("atomic ") => return None,
        "alloca" => Op::Alloca { ty: items(rest).first()?, count: operand(1).filter(|n| n.ty != "align") },
        "load" => Op::Load { ty: items(rest).first()?, from: operand(1)?.value },
        "store" => Op::Store { value: operand(0)?, to: operand(1)?.value },
        "getelementptr" => Op::Element(Element::read(rest)?),
        "call" => Op::Call(Call::read(rest)?),
        "ret" => Op::Return(operand(0).filter(|_| rest != "void")),
        "phi" => Op::Phi,
        "br" | "switch" | "indirectbr" => {
            Op::Branch(rest.split("label ").skip(1).filter_map(|after| syntax::names(after).next()).collect())
        }
        _ if BINARY.contains(&name) => {
            let [left, right] = items(rest)[..] else { return None };
            Op::Binary { name, is_signed: left.contains("nsw "), left: flagged(left)?, right }
        }
        _ if CASTS.contains(&name) => {
            let (value, to) = rest.rsplit_once(" to ")?;
            Op::Cast { name, value: flagged(value)?, to }
        }
        _ => return None,
    })
}
