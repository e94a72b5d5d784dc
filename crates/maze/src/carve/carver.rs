//! The state that every algorithm works on, and the moves that they share.

use crate::cells::Cells;
use crate::grid::{Grid, Layout, Side, Tile};
use crate::journal::{Journal, Step};
use crate::random::Random;

pub(crate) struct Carver<'g, G: ?Sized, J> {
    pub(crate) cells: Cells<&'g G>,
    pub(super) grid: &'g G,
    pub(super) layout: &'g Layout,
    pub(super) random: Random,
    pub(super) journal: J,
}

impl<'g, G: Grid + ?Sized, J: Journal> Carver<'g, G, J> {
    pub(crate) fn new(grid: &'g G, seed: u64, journal: J) -> Self {
        Self {
            cells: Cells::new(grid),
            grid,
            layout: grid.layout(),
            random: Random::new(seed),
            journal,
        }
    }

    /// Opens a side, and returns the cell behind it.
    #[inline]
    pub(super) fn open(&mut self, tile: Tile, side: Side) -> Tile {
        let (next, layout) = (self.grid.step(tile, side), self.layout);
        self.cells.open(tile, side);
        self.journal.note(|| Step::Carve {
            from: layout.index(tile),
            to: layout.index(next),
        });
        next
    }

    /// Breaks through a side into a fresh cell, and returns that cell.
    #[inline]
    pub(super) fn enter(&mut self, tile: Tile, side: Side) -> Tile {
        self.cells
            .reach(self.grid.step(tile, side), self.grid.facing(tile, side));
        self.open(tile, side)
    }

    /// Breaks through to a random fresh neighbour, if there is one.
    #[inline]
    pub(super) fn advance(&mut self, tile: Tile) -> Option<Tile> {
        let sides = self.cells.fresh_sides(tile);
        if sides == 0 {
            return None;
        }
        let side = self.random.side(sides);
        Some(self.enter(tile, side))
    }

    /// Joins a fresh cell to a random neighbour that is already in the maze, if there is one.
    pub(super) fn attach(&mut self, tile: Tile) -> Option<Tile> {
        let sides = self.cells.inner_sides(tile) & !self.cells.fresh_sides(tile);
        if sides == 0 {
            return None;
        }
        let side = self.random.side(sides);
        Some(self.enter(self.grid.step(tile, side), self.grid.facing(tile, side)))
    }
}
