//! The steps that the page has been sent. However long the run, they are few.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_bytes::ByteBuf;

use super::search::{Search, Way};
use crate::compiler::inspect::{Footprint, Moment};
use crate::jobs;

/// How many steps are fetched ahead on each side. The further into a run, the dearer it is to ask again.
const REACH: RangeInclusive<u32> = 24..=300;
const STEPS_RUN_FOR_ONE_DRAWN: u32 = 2000;
/// Large pictures shorten the reach, to about this many bytes.
const BYTES_AHEAD: usize = 1 << 20;
/// A seek brings its neighbours only where they cost little beside the run itself.
const NEIGHBOURS: u32 = 12;
const STEPS_RUN_FOR_A_NEIGHBOUR: u32 = 50_000;

#[derive(Clone, Default)]
pub struct Window(BTreeMap<u32, (Footprint, Rc<ByteBuf>)>);

impl Window {
    pub fn add(&mut self, steps: Vec<(u32, Footprint, ByteBuf)>, at: u32) {
        let first = steps.first().map_or(at, |(first, ..)| *first);
        self.0.extend(steps.into_iter().map(|(step, footprint, packed)| (step, (footprint, packed.into()))));
        let kept = 2 * self.reach(at).max(self.reach(first));
        self.0.retain(|step, _| step.abs_diff(at) <= kept);
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn footprint(&self, step: u32) -> Option<Footprint> {
        self.0.get(&step).map(|(footprint, _)| *footprint)
    }

    pub fn moment(&self, step: u32) -> Option<Moment> {
        jobs::unpack(&self.0.get(&step)?.1)
    }

    /// The step before is needed too, to mark what has changed.
    pub fn can_show(&self, step: u32) -> bool {
        self.0.contains_key(&step) && self.0.contains_key(&step.saturating_sub(1))
    }

    fn reach(&self, at: u32) -> u32 {
        let size = self.0.get(&at).map_or(1, |(_, packed)| packed.len().max(1));
        let by_cost = (at / STEPS_RUN_FOR_ONE_DRAWN).clamp(*REACH.start(), *REACH.end());
        by_cost.min((BYTES_AHEAD / size) as u32).max(NEIGHBOURS)
    }

    /// The steps to ask for next, if any: those needed now, or else those that soon may be.
    pub fn lacking(&self, at: u32, last: u32) -> Option<RangeInclusive<u32>> {
        let around = |reach: u32| at.saturating_sub(reach + 1)..=at.saturating_add(reach).min(last);
        let is_missing = |step: &u32| !self.0.contains_key(step);
        let wanted = match self.reach(at) {
            _ if !self.can_show(at) => around((at / STEPS_RUN_FOR_A_NEIGHBOUR).min(NEIGHBOURS)),
            reach if around(reach / 2).any(|step| is_missing(&step)) => around(reach),
            _ => return None,
        };
        Some(wanted.clone().find(is_missing)?..=wanted.clone().rfind(is_missing)?)
    }

    /// The answer, if it lies among the steps that are here without a gap.
    pub fn find(&self, search: Search) -> Option<u32> {
        let next =
            |step: &u32| if search.way == Way::Back { step.checked_sub(1) } else { step.checked_add(1) };
        let steps = std::iter::successors(next(&search.from), next);
        let mut known = steps.map_while(|step| Some((step, self.footprint(step)?)));
        known.find(|(_, footprint)| search.sought.fits(*footprint)).map(|(step, _)| step)
    }
}
