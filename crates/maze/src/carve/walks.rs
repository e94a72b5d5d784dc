//! Random walks, which make every possible maze equally likely.
//!
//! A walk needs about n² steps to cross a corridor of n cells, so each has a budget, and fails
//! when that runs out.

use super::carver::Carver;
use crate::grid::{Grid, Side, Tile};
use crate::journal::Journal;
use crate::stop::Stop;
use crate::{Algorithm, Error};

/// Several times what Aldous-Broder needs on the largest square.
const STEPS_A_CELL: u64 = 2000;
const SPARE_STEPS: u64 = 20_000_000;
/// A few milliseconds' worth.
const STEPS_BETWEEN_STOP_CHECKS: u64 = 1 << 18;

pub(crate) fn step_limit(cells: usize) -> u64 {
    SPARE_STEPS + STEPS_A_CELL * cells as u64
}

/// Takes one step from the budget.
#[inline]
fn spend(budget: &mut u64, algorithm: Algorithm, stop: &Stop) -> Result<(), Error> {
    if budget.is_multiple_of(STEPS_BETWEEN_STOP_CHECKS) {
        stop.check()?;
        if *budget == 0 {
            return Err(Error::WalkTooLong { algorithm });
        }
    }
    *budget -= 1;
    Ok(())
}

impl<G: Grid + ?Sized, J: Journal> Carver<'_, G, J> {
    /// Drawing among all sides, and again at the rim, is fair and quicker than looking first.
    #[inline]
    fn wander(&mut self, tile: Tile) -> (Side, Tile) {
        loop {
            let side = self.random.below(usize::from(self.grid.sides())) as Side;
            let next = self.grid.step(tile, side);
            if self.cells.is_cell(next) {
                return (side, next);
            }
        }
    }

    /// Each cell remembers only the way that the walk last left it, which erases the loops.
    pub(super) fn wilson(&mut self, stop: &Stop) -> Result<(), Error> {
        let (layout, mut budget) = (self.layout, step_limit(self.layout.count()));
        self.cells.reach(layout.tile(layout.count() / 2), 0);
        for first in layout.cells() {
            let mut here = first;
            while self.cells.is_fresh(here) {
                spend(&mut budget, Algorithm::Wilson, stop)?;
                let (side, next) = self.wander(here);
                self.cells.set_way(here, side);
                here = next;
            }
            here = first;
            while self.cells.is_fresh(here) {
                let side = self.cells.way(here);
                self.cells.reach(here, side);
                here = self.open(here, side);
            }
        }
        Ok(())
    }

    pub(super) fn aldous_broder(&mut self, start: Tile, stop: &Stop) -> Result<(), Error> {
        let (mut here, mut fresh, mut budget) = (
            start,
            self.layout.count() - 1,
            step_limit(self.layout.count()),
        );
        self.cells.reach(start, 0);
        while fresh > 0 {
            spend(&mut budget, Algorithm::AldousBroder, stop)?;
            let (side, next) = self.wander(here);
            if self.cells.is_fresh(next) {
                self.enter(here, side);
                fresh -= 1;
            }
            here = next;
        }
        Ok(())
    }
}
