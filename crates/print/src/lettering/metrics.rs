//! The size of letters.

use super::stroke::Pen;

/// In cells.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub(super) pen: Pen,
    /// From one stem of an n to the other.
    pub(super) span: i32,
    /// From one bar of an e to the next.
    pub(super) step: i32,
}

impl Metrics {
    /// How far a b rises above an x, and a p drops below it.
    pub(super) fn ascent(self) -> i32 {
        (self.step * 2 / 3).max(self.pen.pitch().1)
    }

    /// The room between letters.
    pub(super) fn gap(self) -> i32 {
        (self.span - self.pen.width).min((self.pen.width / 2).max(2))
    }
}
