//! A maze's cells, one byte each.

use std::ops::Deref;

use crate::grid::{Grid, Side, Tile};

/// The low three bits hold a side: in a finished maze, the way back to the start.
const WAY: u8 = 0b111;
/// The next three say which of the sides that the cell owns are open.
const OPEN_SHIFT: u8 = 3;
/// A cell that carving, or a search, has yet to reach.
const FRESH_SHIFT: u8 = 6;
const FRESH: u8 = 1 << FRESH_SHIFT;
/// Empty tiles are zero, so memory that only they cover is never touched.
const CELL: u8 = 1 << 7;

/// Holds its grid by plain reference while carving, so that each shape gets its own machine code,
/// and by shared pointer afterwards.
#[derive(Clone)]
pub(crate) struct Cells<R> {
    pub(crate) grid: R,
    bytes: Vec<u8>,
}

impl<R: Deref<Target: Grid>> Cells<R> {
    /// Every cell fresh, and every wall standing.
    pub(crate) fn new(grid: R) -> Self {
        let mut bytes = vec![0; grid.layout().tiles()];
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
    pub(crate) fn is_cell(&self, tile: Tile) -> bool {
        self.bytes[tile] & CELL != 0
    }

    #[inline]
    pub(crate) fn is_fresh(&self, tile: Tile) -> bool {
        self.bytes[tile] & FRESH != 0
    }

    #[inline]
    pub(crate) fn way(&self, tile: Tile) -> Side {
        self.bytes[tile] & WAY
    }

    #[inline]
    pub(crate) fn set_way(&mut self, tile: Tile, side: Side) {
        self.bytes[tile] = self.bytes[tile] & !WAY | side;
    }

    /// The cell is no longer fresh, and remembers the way back.
    #[inline]
    pub(crate) fn reach(&mut self, tile: Tile, way_back: Side) {
        self.bytes[tile] = self.bytes[tile] & !(WAY | FRESH) | way_back;
    }

    /// Like `reach`, but quicker, for a cell that has no passage yet.
    #[inline]
    pub(crate) fn claim(&mut self, tile: Tile, way_back: Side) {
        self.bytes[tile] = CELL | way_back;
    }

    /// Opens the way back of every cell but `root`.
    pub(crate) fn open_ways(&mut self, root: Tile) {
        let grid = &*self.grid;
        for run in grid.layout().runs() {
            for tile in run.filter(|&tile| tile != root) {
                let (tile, bit) = self.door(tile, self.way(tile));
                self.bytes[tile] |= bit;
            }
        }
    }

    /// The tile and bit that store a side.
    #[inline]
    fn door(&self, tile: Tile, side: Side) -> (Tile, u8) {
        let theirs = (self.grid.step(tile, side), self.grid.facing(tile, side));
        let (tile, side) =
            std::hint::select_unpredictable(self.grid.owns(tile, side), (tile, side), theirs);
        (tile, 1 << OPEN_SHIFT << side)
    }

    #[inline]
    pub(crate) fn open(&mut self, tile: Tile, side: Side) {
        let (tile, bit) = self.door(tile, side);
        self.bytes[tile] |= bit;
    }

    #[inline]
    pub(crate) fn close(&mut self, tile: Tile, side: Side) {
        let (tile, bit) = self.door(tile, side);
        self.bytes[tile] &= !bit;
    }

    #[inline]
    pub(crate) fn is_open(&self, tile: Tile, side: Side) -> bool {
        let (tile, bit) = self.door(tile, side);
        self.bytes[tile] & bit != 0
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
    pub(crate) fn open_sides(&self, tile: Tile) -> u8 {
        self.sides_where(|side| self.is_open(tile, side))
    }

    /// The sides with a cell behind them.
    #[inline]
    pub(crate) fn inner_sides(&self, tile: Tile) -> u8 {
        self.sides_where(|side| self.is_cell(self.grid.step(tile, side)))
    }

    /// The sides with a fresh cell behind them.
    #[inline(always)]
    pub(crate) fn fresh_sides(&self, tile: Tile) -> u8 {
        self.sides_where(|side| self.is_fresh(self.grid.step(tile, side)))
    }

    /// The cells from `tile` back to `start`, both included.
    pub(crate) fn way_home(&self, tile: Tile, start: Tile) -> impl Iterator<Item = Tile> {
        std::iter::successors(Some(tile), move |&tile| {
            (tile != start).then(|| self.grid.step(tile, self.way(tile)))
        })
    }
}
