//! Checks the strip's promise, one column at a time.
//!
//! A column is checked as the newest of the window's middle. The solver starts afresh each time,
//! knowing only that the safe cells of earlier columns were walked. A real player knows at least
//! that, and the check then depends on no more than the window holds.

use super::{HEIGHT, OPENING};
use crate::field::{Field, Tile};
use crate::layout::{Judge, Stuck};
use crate::solve::Walker;
use crate::{Level, Pos};

/// The window's columns to the left of the one checked.
const BEHIND: u32 = 9;
/// Those to its right that a proof may use: all but the window's last.
const AHEAD: u32 = 4;
const MIDDLE: u32 = 5;

pub(super) struct StripJudge {
    /// The first column to check, and the one after the last.
    first: u32,
    end: u32,
    /// The last field judged, and the first column that did not pass on it.
    last: Field,
    passed: u32,
}

impl StripJudge {
    /// Columns before `finished` are final, and were checked as far as final columns allow.
    pub fn new(field: &Field, finished: u32, end: u32) -> Self {
        let first = finished.saturating_sub(AHEAD);
        Self {
            first,
            end,
            last: field.clone(),
            passed: first,
        }
    }

    fn check(&self, field: &Field, column: u32) -> Option<Stuck> {
        let frame = field.frame;
        let safe_in = |columns| {
            frame
                .area(columns, 0..HEIGHT)
                .filter(|&cell| field.tiles[cell] == Tile::Safe)
        };
        let left = column.saturating_sub(BEHIND);
        let mut walker = Walker::new(field, frame.area(left..column + AHEAD + 1, 0..HEIGHT));
        if left == 0 {
            walker.learn_opening(OPENING);
        }
        safe_in(left..column).for_each(|cell| walker.remember(cell));
        let wanted: Vec<usize> = safe_in(column.saturating_sub(MIDDLE)..column + 1).collect();
        let stand = safe_in(column.saturating_sub(1)..column).next();
        walker.enter(stand.unwrap_or(frame.index(Pos::new(0, 0))));
        walker.reason(Level::Two, |walker| {
            wanted.iter().all(|&cell| walker.has_walked(cell))
        });

        let mut edge: Vec<usize> = wanted
            .iter()
            .copied()
            .filter(|&cell| !walker.has_walked(cell))
            .collect();
        if safe_in(column..column + 1).next().is_none() {
            edge.extend(frame.area(column..column + 1, 0..HEIGHT));
        }
        // Getting one column further outweighs any number of cells in this one.
        let shortfall = ((self.end - column) * HEIGHT * (MIDDLE + 2)) as usize + edge.len();
        (!edge.is_empty()).then(|| Stuck {
            shortfall,
            edge,
            unknown: walker.unknown(),
        })
    }
}

impl Judge for StripJudge {
    fn allows(&self, _: &Field) -> bool {
        true
    }

    fn judge(&mut self, field: &Field) -> Option<Stuck> {
        let differs = |cell: usize| {
            field.tiles[cell] != self.last.tiles[cell] || field.hints[cell] != self.last.hints[cell]
        };
        if let Some(changed) =
            (0..field.frame.width).find(|&x| field.frame.area(x..x + 1, 0..HEIGHT).any(differs))
        {
            self.passed = self
                .passed
                .min(changed.saturating_sub(AHEAD).max(self.first));
            self.last.clone_from(field);
        }
        while self.passed < self.end {
            if let Some(stuck) = self.check(field, self.passed) {
                return Some(stuck);
            }
            self.passed += 1;
        }
        None
    }
}
