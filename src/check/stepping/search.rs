//! Looking through a run's steps for one of a kind.

use serde::{Deserialize, Serialize};

use crate::compiler::inspect::{Footprint, Orders, Trigger};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub sought: Sought,
    /// It is never the answer itself.
    pub from: u32,
    pub way: Way,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Sought {
    /// The start of a line in the call of this depth, or any step outside that call.
    Beside(u32),
    /// A step outside the call of this depth.
    Outside(u32),
    /// The start of a line, as the chart numbers it.
    Line(u32),
    /// Any step on it.
    WithinLine(u32),
    /// The step that brings it about.
    Cause(Trigger),
    /// The step after that.
    Effect(Trigger),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Way {
    Forward,
    Back,
    ForwardOrBack,
}

impl Sought {
    pub fn fits(self, step: Footprint) -> bool {
        match self {
            Self::Beside(depth) => step.depth < depth || step.depth == depth && !step.is_resumed,
            Self::Outside(depth) => step.depth < depth,
            Self::Line(line) => step.line == line && !step.is_resumed,
            Self::WithinLine(line) => step.line == line,
            Self::Cause(_) | Self::Effect(_) => step.is_triggered,
        }
    }
}

impl Search {
    /// For the step that prints a byte. If Xiti's own `main` prints it, that is the author's last before it.
    pub fn printing(byte: u32) -> Self {
        Self { sought: Sought::Cause(Trigger::Printed(byte)), from: 0, way: Way::Forward }
    }

    pub fn orders(self) -> Orders {
        let trigger = if let Sought::Cause(trigger) | Sought::Effect(trigger) = self.sought {
            Some(trigger)
        } else {
            None
        };
        Orders { from: if self.way == Way::Forward { self.from } else { 0 }, pauses_at_each: false, trigger }
    }

    /// Takes the steps in order, and keeps the best so far in `found`. Says whether later ones could matter.
    pub fn consider(
        self,
        found: &mut Option<u32>,
        steps: impl IntoIterator<Item = (u32, Footprint)>,
    ) -> bool {
        // What a step has done shows at the next.
        let lag = u32::from(matches!(self.sought, Sought::Cause(_)));
        for (step, footprint) in steps {
            if self.way == Way::Back && step >= self.from.saturating_add(lag) {
                return false;
            }
            if !self.sought.fits(footprint) {
                continue;
            }
            if step > self.from && self.way != Way::Back {
                *found = Some(step - lag);
                return false;
            }
            if self.way != Way::Forward && step != self.from + lag {
                *found = step.checked_sub(lag);
            }
        }
        true
    }
}
