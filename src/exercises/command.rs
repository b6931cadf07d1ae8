//! How an exercise takes options, or files that are not plain text, on the command line.

use clap::{ArgMatches, Command};

use crate::i18n::Text;
use crate::input::Refusal;

#[derive(Clone, Copy)]
pub struct OwnCommand {
    /// Adds its options.
    pub define: fn(Command) -> Command,
    pub answer: Answerer,
}

/// Takes the file's bytes, the options, and a way to tell the reader something. Gives the output.
type Answerer = fn(&[u8], &ArgMatches, &dyn Fn(&Text)) -> Result<String, Failure>;

/// Each is printed on standard error, unless it is empty.
pub enum Failure {
    /// Exit 1.
    Refused(Text),
    /// Exit 2.
    Usage(Text),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.text())
    }
}
