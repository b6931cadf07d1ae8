//! LLVM IR, as the text that the pinned Clang prints without optimisation.
//!
//! Only what the pass acts on is understood. Everything is a slice of that text, so the rest is written
//! back as it came, less its debug data.

mod function;
mod instruction;
mod metadata;
mod module;
pub mod syntax;
#[cfg(test)]
mod tests;
mod types;

pub use function::{Function, Signature};
pub use instruction::{Call, Element, Instruction, Op, Operand};
pub use metadata::{Metadata, Node};
pub use module::{Global, Line, Module};
pub use types::{Type, Types};
