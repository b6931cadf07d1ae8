//! What runs a built program: `static/js/check/sandbox.js`.

use serde::Deserialize;

use crate::check::Breakdown;
use crate::check::run::{End, Limits, Read, Run};
use crate::compiler::inspect::{Orders, Probe};
use crate::compiler::{Explained, Finding, Sites};

/// In bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Memory {
    pub stack: u32,
    pub total: u32,
}

pub trait Sandbox {
    /// A program that can be run any number of times.
    type Loaded;

    fn load(&self, program: &[u8], memory: Memory) -> Result<Self::Loaded, Breakdown>;

    /// `variable` is the whole environment, as `NAME=VALUE`.
    fn execute(
        &self,
        program: &Self::Loaded,
        input: &str,
        variable: Option<&str>,
        limits: Limits,
        watch: Option<Watch>,
    ) -> Result<Execution, Breakdown>;

    /// These two are a [`Probe`]'s, for a program that is paused or has just ended.
    fn peek(&self, program: &Self::Loaded, address: u32, length: u32) -> Vec<u8>;
    fn ask(&self, program: &Self::Loaded, name: &str, argument: u32) -> u32;
}

/// For a build for stepping. The function is called at each pause, and says whether to go on.
pub type Watch<'a> = (Orders, &'a mut dyn FnMut() -> bool);

pub(super) struct Paused<'a, S: Sandbox>(pub &'a S, pub &'a S::Loaded);

impl<S: Sandbox> Probe for Paused<'_, S> {
    fn peek(&self, address: u32, length: u32) -> Vec<u8> {
        self.0.peek(self.1, address, length)
    }

    fn ask(&self, name: &str, argument: u32) -> u32 {
        self.0.ask(self.1, name, argument)
    }
}

pub struct Execution {
    pub output: Vec<u8>,
    /// A `Rest`, as JSON.
    pub rest: String,
}

#[derive(Deserialize)]
struct Rest {
    reads: Vec<Read>,
    errors: String,
    end: Ending,
    steps: f64,
    findings: Vec<Finding>,
}

/// The first two depend on the device, so they are no verdict.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    NoTime,
    NoMemory,
    #[serde(untagged)]
    Own(End),
}

impl Execution {
    pub(super) fn read(self, sites: &Sites, limits: Limits) -> Result<Run, Breakdown> {
        let rest = serde_json::from_str(&self.rest).map_err(|cause| Breakdown::Sandbox(cause.to_string()))?;
        let Rest { reads, errors, end, steps, findings } = rest;
        let end = match end {
            Ending::NoTime => return Err(Breakdown::SlowDevice),
            Ending::NoMemory => return Err(Breakdown::NoMemory),
            Ending::Own(end) => end,
        };
        let effort = steps / limits.steps as f64;
        let mut run = Run { output: self.output, reads, errors, end, effort, ..Run::default() };
        for finding in &findings {
            match sites.explain(finding) {
                // A crash after a fault merely follows from it.
                Explained::Fault(_) if end == End::Faulted && !run.faults.is_empty() => {}
                Explained::Fault(fault) => run.faults.push(fault),
                Explained::Stop(place) => run.stopped_at = Some(place),
            }
        }
        Ok(run)
    }
}
