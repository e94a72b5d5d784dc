//! The kinds of step that a person takes.

use super::knowledge::Knowledge;
use super::{compare, near, whole};
use crate::Level;
use crate::explain::{Deduction, Reason};
use crate::frame::Frame;
use crate::stencil::Stencil;

/// One way of reasoning, at one place. It can be tried again on other knowledge, which is how a
/// proof is cut down to the steps that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Single(usize),
    /// Decides cells of the first hint, with the help of the second.
    Pair(usize, usize),
    Compare(usize),
    Total,
    Promise,
    /// Supposes that a cell is mined, or safe, and looks for a clash.
    Suppose(usize, bool),
}

/// What a rule proved.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub reason: Reason,
    pub hints: Vec<usize>,
    pub cells: Vec<usize>,
    pub mined: bool,
}

/// Hints that cannot all be true.
pub(crate) struct Clash(pub Vec<usize>);

pub(crate) type Outcome = Result<Option<Finding>, Clash>;

impl Rule {
    pub fn level(self) -> Level {
        match self {
            Self::Single(_) => Level::One,
            Self::Pair(..) | Self::Compare(_) => Level::Two,
            Self::Total | Self::Promise | Self::Suppose(..) => Level::Three,
        }
    }

    pub fn try_on(self, knowledge: &Knowledge) -> Outcome {
        match self {
            Self::Single(hint) => near::single(knowledge, hint),
            Self::Pair(first, second) => near::pair(knowledge, first, second),
            Self::Compare(hint) => compare::compare(knowledge, hint),
            Self::Total => whole::total(knowledge),
            Self::Promise => Ok(whole::promise(knowledge)),
            Self::Suppose(cell, mined) => Ok(whole::suppose(knowledge, cell, mined)),
        }
    }
}

impl Finding {
    /// The cells of `stencil` around the hint `at` are all mined, or all safe.
    pub fn around(
        frame: Frame,
        (at, stencil): (usize, Stencil),
        mined: bool,
        reason: Reason,
        hints: Vec<usize>,
    ) -> Self {
        Self {
            reason,
            hints,
            cells: frame.under(at, stencil).collect(),
            mined,
        }
    }

    pub fn teach(&self, knowledge: &mut Knowledge) {
        self.cells
            .iter()
            .for_each(|&cell| knowledge.decide(cell, self.mined));
    }

    pub fn to_deduction(&self, frame: Frame, level: Level) -> Deduction {
        let cells = frame.positions(&self.cells);
        let (safe, mines) = if self.mined {
            (Vec::new(), cells)
        } else {
            (cells, Vec::new())
        };
        Deduction {
            reason: self.reason,
            level,
            hints: frame.positions(&self.hints),
            safe,
            mines,
        }
    }
}
