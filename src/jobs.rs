//! Work that a page hands to a web worker. Messages never outlive a release, so they carry no version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::i18n::Text;
use crate::input::{Refusal, decode};

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Progress {
    /// Thousandths done, where that is known.
    pub permille: Option<u16>,
    pub say: Text,
}

/// A request. Only the worker calls `run`, so whatever it needs stays out of the page's download.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// The binary that serves it.
    const WORKER: &'static str;
    /// Unique within that worker.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Self::Output;
}

type Serve = fn(&[u8], &mut dyn FnMut(Progress)) -> Option<Vec<u8>>;

/// A job as a line in a worker's table.
#[derive(Clone, Copy)]
pub struct Handler {
    pub name: &'static str,
    pub serve: Serve,
}

impl Handler {
    pub const fn of<J: Job>() -> Self {
        Self { name: J::NAME, serve: |request, report| Some(pack(&unpack::<J>(request)?.run(report))) }
    }
}

/// Put a large field last: one more byte after it would move the whole buffer.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A file's bytes as text.
#[derive(Serialize, Deserialize)]
pub struct DecodeFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for DecodeFile {
    const WORKER: &'static str = "sheets";
    const NAME: &'static str = "decode";
    type Output = Result<String, Refusal>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        decode::text(&self.0)
    }
}
