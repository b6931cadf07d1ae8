//! What the worker binaries serve. Each is fetched when a page first needs it.

mod calls;
mod handler;
pub mod judge;
mod machine;
mod marking;

use js_sys::Function;

use self::calls::served_by;
use self::handler::Handler;
use crate::jobs::Worker;

/// The calls that one binary answers. It is a constant, so that all others stay out of that binary.
pub struct Binary(&'static [Option<Handler>]);

pub const SOLVER: Binary = Binary(&served_by(&[Worker::Solver]));
pub const BOTS: Binary = Binary(&served_by(&[Worker::Bots]));
pub const SHEETS: Binary = Binary(&served_by(&[Worker::Sheets]));
pub const JUDGE: Binary = Binary(&served_by(&[Worker::Judge, Worker::Clang]));
pub const EVERY_WORKER: Binary =
    Binary(&served_by(&[Worker::Solver, Worker::Bots, Worker::Sheets, Worker::Judge, Worker::Clang]));

impl Binary {
    /// The packed reply; `None` for a request that this binary does not understand.
    pub async fn serve(&self, call: &str, request: Vec<u8>, report: Function) -> Option<Vec<u8>> {
        let handler = self.0.iter().flatten().find(|handler| handler.call == call)?;
        (handler.serve)(request, report).await
    }
}
