//! From C and C++ files to a WebAssembly program that checks itself as it runs.
//!
//! A [`Project`] says what is compiled, after `mend` has made it read as on its author's machine. Clang turns
//! each file into IR, `instrument` inserts calls to `runtime/`, and `explain` words what went wrong.

mod build;
mod clang;
mod clashes;
mod diagnostic;
mod explain;
pub mod inspect;
mod instrument;
mod ir;
mod log;
mod long;
mod mangling;
mod mend;
mod objects;
mod project;
pub mod punctuation;
mod rules;
mod scaffold;
pub mod scan;
mod source;
mod stand_ins;
mod words;

pub use build::Purpose;
#[cfg(test)]
pub use clang::pretend;
pub use clang::{Clang, Compiler, CompilerError, Invocation, Products};
pub use diagnostic::{Diagnostic, Fault, FaultKind, Place, Severity};
pub use instrument::{Explained, Finding, Sites};
pub use long::Long;
pub use objects::Objects;
pub use project::Project;
pub use rules::Rules;
pub use scaffold::{HARNESS, InputHeader, Scaffold};
use source::Language;
pub use source::{CODE_EXTENSIONS, HEADER_EXTENSIONS, Source};
