//! The mahjong calculator's jobs, which share the bots' tables.

use crate::exercises::riichi::riichi_points::hints::Advise;
use crate::jobs::Handler;

pub(super) const JOBS: &[Handler] = &[Handler::of::<Advise>()];
