//! Work that a page hands to a web worker. Messages never outlive a release, so they carry no version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::i18n::Text;
use crate::input::decode::{self, Decoded};
use crate::input::{COMFORTABLE_SIZE, Refusal};

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Progress {
    /// Thousandths done, where that is known.
    pub permille: Option<u16>,
    pub say: Text,
}

/// A binary that is fetched when a page first needs it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Worker {
    Solver,
    Bots,
    Sheets,
    /// It loads the compiler only if a teacher's solution has to be linked.
    Judge,
    /// `Judge`, with the compiler loaded.
    Clang,
}

impl Worker {
    /// The stem of its script's name.
    pub fn name(self) -> &'static str {
        ["solver", "bots", "sheets", "runner", "clang"][self as usize]
    }
}

/// A request, with the types of all that comes back.
pub trait Call: Serialize + DeserializeOwned + 'static {
    const SERVED_BY: Worker;
    /// Unique among all calls.
    const ID: &'static str;
    type Update: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;
}

/// A call that is answered without waiting for anything. Only the worker calls `run`, so whatever it needs
/// stays out of the page's download.
pub trait Job: Serialize + DeserializeOwned + 'static {
    const WORKER: Worker;
    /// Unique among all calls.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Self::Output;
}

impl<J: Job> Call for J {
    const SERVED_BY: Worker = J::WORKER;
    const ID: &'static str = J::NAME;
    type Update = Progress;
    type Reply = J::Output;
}

/// Put a large field last: one more byte after it would move the whole buffer.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A file's bytes as text: the likeliest reading, and for a short file the other that fits.
#[derive(Serialize, Deserialize)]
pub struct DecodeFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for DecodeFile {
    const WORKER: Worker = Worker::Sheets;
    const NAME: &'static str = "decode";
    type Output = Result<Vec<Decoded>, Refusal>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let mut readings = decode::readings(&decode::unpacked(&self.0)?)?;
        readings.truncate(if readings[0].text.len() > COMFORTABLE_SIZE { 1 } else { 2 });
        Ok(readings)
    }
}
