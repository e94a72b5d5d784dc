//! Random walks, which make every possible maze equally likely.
//!
//! A walk needs about n² steps to cross a corridor of n cells, so each has a budget, and gives
//! `None` when that runs out.

use super::{Carver, Journal};
use crate::grid::{Grid, Side, Slot};

/// Several times what Aldous-Broder needs on the largest square.
const STEPS_A_CELL: u64 = 2000;
const SPARE_STEPS: u64 = 20_000_000;

impl<G: Grid, J: Journal> Carver<'_, G, J> {
    fn budget(&self) -> u64 {
        SPARE_STEPS + STEPS_A_CELL * self.layout.count() as u64
    }

    /// Drawing among all sides, and again at the rim, is fair and quicker than looking first.
    #[inline]
    fn wander(&mut self, slot: Slot) -> (Side, Slot) {
        loop {
            let side = self.random.below(usize::from(self.grid.sides())) as Side;
            let next = self.grid.step(slot, side);
            if self.field.is_cell(next) {
                return (side, next);
            }
        }
    }

    /// Each cell remembers only the way that the walk last left it, which erases the loops.
    pub(super) fn wilson(&mut self) -> Option<()> {
        let (layout, mut budget) = (self.layout, self.budget());
        self.field.reach(layout.slot(layout.count() / 2), 0);
        for first in layout.cells() {
            let mut here = first;
            while self.field.is_fresh(here) {
                budget = budget.checked_sub(1)?;
                let (side, next) = self.wander(here);
                self.field.set_way(here, side);
                here = next;
            }
            here = first;
            while self.field.is_fresh(here) {
                let side = self.field.way(here);
                self.field.reach(here, side);
                here = self.open(here, side);
            }
        }
        Some(())
    }

    pub(super) fn aldous_broder(&mut self, start: Slot) -> Option<()> {
        let (mut here, mut fresh, mut budget) = (start, self.layout.count() - 1, self.budget());
        self.field.reach(start, 0);
        while fresh > 0 {
            budget = budget.checked_sub(1)?;
            let (side, next) = self.wander(here);
            if self.field.is_fresh(next) {
                self.enter(here, side);
                fresh -= 1;
            }
            here = next;
        }
        Some(())
    }
}
