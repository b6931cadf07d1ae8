//! What runs a built program: `static/js/check/sandbox.js`.

use serde::Deserialize;

use crate::check::Breakdown;
use crate::check::run::{End, Limits, Read, Run};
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
    ) -> Result<Execution, Breakdown>;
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
