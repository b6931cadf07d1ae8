//! The mahjong table's jobs.

use crate::exercises::mahjong_table::riichi_game::turns::{Export, Play, SelfPlay};
use crate::jobs::Handler;

pub(super) const JOBS: &[Handler] =
    &[Handler::of::<Play>(), Handler::of::<Export>(), Handler::of::<SelfPlay>()];
