//! Which worker binary serves which jobs. Each is fetched when a page first needs it.

mod bots;
mod hints;
pub mod judge;
mod sheets;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::JsValue;

use crate::exercises::{registry, xiangqi};
use crate::jobs::{self, DecodeFile, Handler};

pub struct Worker(&'static [&'static [Handler]]);

pub const SOLVER: Worker = Worker(&[&[Handler::of::<registry::Solve>()], xiangqi::JOBS]);
pub const BOTS: Worker = Worker(&[bots::JOBS, hints::JOBS]);
pub const SHEETS: Worker = Worker(&[&[Handler::of::<DecodeFile>()], sheets::JOBS]);
pub const JUDGE: Worker = Worker(&[judge::JOBS]);

impl Worker {
    /// The packed output of a job; `None` for a request that this worker does not understand.
    pub fn serve(&self, job: &str, request: &[u8], report: &Function) -> Option<Vec<u8>> {
        let handler = self.0.iter().copied().flatten().find(|handler| handler.name == job)?;
        (handler.serve)(request, &mut |progress| {
            let _ = report.call1(&JsValue::NULL, &Uint8Array::from(&jobs::pack(&progress)[..]));
        })
    }
}
