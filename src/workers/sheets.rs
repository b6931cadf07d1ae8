//! Jobs that read files.

use crate::exercises::homework::gsat::files::Open;
use crate::jobs::Handler;

pub(super) const JOBS: &[Handler] = &[Handler::of::<Open>()];
