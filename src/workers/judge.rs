//! The checker's jobs, and its calls to the compiler and sandbox of `static/js/check/clang.entry.js`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::check::build::Clang;
use crate::check::pack::Pack;
use crate::check::report::{Report, Request};
use crate::check::run::{End, Limits, Run};
use crate::check::service::{self, Machine};
use crate::check::upload::Upload;
use crate::check::words;
use crate::jobs::{self, Handler, Job, Progress};

pub(super) const JOBS: &[Handler] =
    &[Handler::of::<Request>(), Handler::of::<Pack>(), Handler::of::<Upload>()];

/// Packed progress, for the time before the first job can begin.
pub fn loading(permille: u16) -> Vec<u8> {
    jobs::pack(&Progress { permille: Some(permille), say: words::LOADING.into() })
}

impl Job for Request {
    const WORKER: &'static str = "clang";
    const NAME: &'static str = "check";
    type Output = Option<Report>;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Self::Output {
        service::serve(self, &mut Browser, report)
    }
}

#[wasm_bindgen(js_namespace = machine)]
extern "C" {
    fn compile(options: Vec<String>, files: Array, fixed: bool) -> Array;
    fn load(program: &[u8], stack: u32) -> u32;
    fn execute(program: u32, input: &str, steps: f64, output: usize) -> Array;
}

struct Browser;

fn bytes_and_text(pair: &Array) -> (Option<Vec<u8>>, String) {
    (pair.get(0).dyn_ref().map(Uint8Array::to_vec), pair.get(1).as_string().unwrap_or_default())
}

impl Clang for Browser {
    fn run(
        &mut self,
        arguments: &[String],
        files: &[(&str, &[u8])],
        fixed: bool,
    ) -> (Option<Vec<u8>>, String) {
        let files = files.iter().map(|(name, bytes)| Array::of2(&(*name).into(), &Uint8Array::from(*bytes)));
        bytes_and_text(&compile(arguments.to_vec(), files.collect(), fixed))
    }
}

impl Machine for Browser {
    fn load(&mut self, program: &[u8], stack: u32) -> u32 {
        load(program, stack)
    }

    fn execute(&mut self, program: u32, input: &str, limits: Limits) -> Run {
        let (output, rest) = bytes_and_text(&execute(program, input, limits.steps as f64, limits.output));
        let run = serde_json::from_str(&rest).unwrap_or(Run { end: End::Trapped, ..Run::default() });
        Run { output: output.unwrap_or_default(), ..run }
    }
}
