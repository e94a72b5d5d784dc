//! A maze's cells, one byte each.

use std::ops::Deref;

use crate::grid::{Grid, Side, Slot};

/// The low three bits hold a side: in a finished maze, the way back to the start.
const WAY: u8 = 0b111;
/// The next three say which of the sides that the cell owns are open.
const OPEN_SHIFT: u8 = 3;
/// A cell that carving, or a search, has yet to reach.
const FRESH_SHIFT: u8 = 6;
const FRESH: u8 = 1 << FRESH_SHIFT;
/// Empty slots are zero, so memory that only they cover is never touched.
const CELL: u8 = 1 << 7;

/// Holds its grid by plain reference while carving, so that each shape gets its own machine code,
/// and by shared pointer afterwards.
#[derive(Clone)]
pub(crate) struct Field<R> {
    pub(crate) grid: R,
    bytes: Vec<u8>,
}

impl<R: Deref<Target: Grid>> Field<R> {
    /// Every cell fresh, and every wall standing.
    pub(crate) fn new(grid: R) -> Self {
        let mut bytes = vec![0; grid.layout().slots()];
        grid.layout()
            .runs()
            .for_each(|run| bytes[run].fill(CELL | FRESH));
        Self { grid, bytes }
    }

    pub(crate) fn from_bytes(grid: R, bytes: Vec<u8>) -> Self {
        Self { grid, bytes }
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Makes every cell fresh again, and leaves the walls as they are.
    pub(crate) fn refresh(&mut self) {
        for run in self.grid.layout().runs() {
            self.bytes[run].iter_mut().for_each(|byte| *byte |= FRESH);
        }
    }

    #[inline]
    pub(crate) fn is_cell(&self, slot: Slot) -> bool {
        self.bytes[slot] & CELL != 0
    }

    #[inline]
    pub(crate) fn is_fresh(&self, slot: Slot) -> bool {
        self.bytes[slot] & FRESH != 0
    }

    #[inline]
    pub(crate) fn way(&self, slot: Slot) -> Side {
        self.bytes[slot] & WAY
    }

    #[inline]
    pub(crate) fn set_way(&mut self, slot: Slot, side: Side) {
        self.bytes[slot] = self.bytes[slot] & !WAY | side;
    }

    /// The cell is no longer fresh, and remembers the way back.
    #[inline]
    pub(crate) fn reach(&mut self, slot: Slot, way_back: Side) {
        self.bytes[slot] = self.bytes[slot] & !(WAY | FRESH) | way_back;
    }

    /// Like `reach`, but quicker, for a cell that has no passage yet.
    #[inline]
    pub(crate) fn claim(&mut self, slot: Slot, way_back: Side) {
        self.bytes[slot] = CELL | way_back;
    }

    /// Opens the way back of every cell but `root`.
    pub(crate) fn open_ways(&mut self, root: Slot) {
        let grid = &*self.grid;
        for run in grid.layout().runs() {
            for slot in run.filter(|&slot| slot != root) {
                let (slot, bit) = self.door(slot, self.way(slot));
                self.bytes[slot] |= bit;
            }
        }
    }

    /// The slot and bit that store a side.
    #[inline]
    fn door(&self, slot: Slot, side: Side) -> (Slot, u8) {
        let theirs = (self.grid.step(slot, side), self.grid.facing(slot, side));
        let (slot, side) =
            std::hint::select_unpredictable(self.grid.owns(slot, side), (slot, side), theirs);
        (slot, 1 << OPEN_SHIFT << side)
    }

    #[inline]
    pub(crate) fn open(&mut self, slot: Slot, side: Side) {
        let (slot, bit) = self.door(slot, side);
        self.bytes[slot] |= bit;
    }

    #[inline]
    pub(crate) fn close(&mut self, slot: Slot, side: Side) {
        let (slot, bit) = self.door(slot, side);
        self.bytes[slot] &= !bit;
    }

    #[inline]
    pub(crate) fn is_open(&self, slot: Slot, side: Side) -> bool {
        let (slot, bit) = self.door(slot, side);
        self.bytes[slot] & bit != 0
    }

    #[inline(always)]
    fn sides_where(&self, test: impl Fn(Side) -> bool) -> u8 {
        let mut sides = 0;
        for side in 0..self.grid.sides() {
            sides |= u8::from(test(side)) << side;
        }
        sides
    }

    /// The sides with a passage.
    #[inline]
    pub(crate) fn open_sides(&self, slot: Slot) -> u8 {
        self.sides_where(|side| self.is_open(slot, side))
    }

    /// The sides with a cell behind them.
    #[inline]
    pub(crate) fn inner_sides(&self, slot: Slot) -> u8 {
        self.sides_where(|side| self.is_cell(self.grid.step(slot, side)))
    }

    /// The sides with a fresh cell behind them.
    #[inline(always)]
    pub(crate) fn fresh_sides(&self, slot: Slot) -> u8 {
        self.sides_where(|side| self.is_fresh(self.grid.step(slot, side)))
    }

    /// The cells from `slot` back to `start`, both included.
    pub(crate) fn way_home(&self, slot: Slot, start: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(slot), move |&slot| {
            (slot != start).then(|| self.grid.step(slot, self.way(slot)))
        })
    }
}
