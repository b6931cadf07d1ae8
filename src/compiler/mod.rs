//! From C files to a WebAssembly program: what to add, what to mend, and what to tell Clang.

mod clang;
mod diagnostic;
mod log;
mod mend;
mod project;
mod scaffold;
mod scan;
mod source;
mod words;

#[cfg(test)]
pub use clang::pretend;
pub use clang::{Clang, Compiler, CompilerError, Invocation, Products};
pub use diagnostic::{Diagnostic, Severity};
pub use project::{Memory, Project};
pub use scaffold::{InputHeader, OwnMain, Scaffold};
pub use source::Source;
