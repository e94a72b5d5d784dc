//! The cells of any grid as one kind of graph, with the grain marked on it.

use crate::cells::Cells;
use crate::grid::{Grid, Side, Spot, each_side};
use crate::shape::woven::Woven;

/// The number of a cell.
pub(super) type Cell = u32;

/// Sets of a cell's sides.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    /// With a cell behind them.
    pub(super) inner: u8,
    /// Open in the grain.
    pub(super) grain: u8,
    /// Part of a woven crossing, and so open in every design.
    pub(super) fixed: u8,
    is_on_rim: bool,
}

pub(super) struct Floor {
    /// The most sides that a cell has.
    stride: usize,
    neighbours: Vec<Cell>,
    sides: Vec<Sides>,
    spots: Vec<Spot>,
}

impl Floor {
    pub(super) fn new(grain: &Cells<&dyn Grid>, woven: Option<&Woven>) -> Self {
        let (grid, layout) = (grain.grid, grain.grid.layout());
        let mut numbers = vec![0; layout.tiles()];
        for (cell, tile) in layout.cells().enumerate() {
            numbers[tile] = cell as Cell;
        }
        let stride = usize::from(grid.sides());
        let mut floor = Self {
            stride,
            neighbours: Vec::with_capacity(stride * layout.count()),
            sides: Vec::with_capacity(layout.count()),
            spots: layout.cells().map(|tile| grid.spot(tile)).collect(),
        };
        for tile in layout.cells() {
            let is_bridge = |tile| woven.is_some_and(|woven| woven.is_bridge(tile));
            let mut sides = Sides {
                inner: 0,
                grain: 0,
                fixed: 0,
                is_on_rim: false,
            };
            for side in 0..stride as Side {
                let next = grid.step(tile, side);
                floor.neighbours.push(numbers[next]);
                if !grain.is_cell(next) {
                    sides.is_on_rim |= !is_bridge(tile) && grid.has_side(tile, side);
                    continue;
                }
                let crosses =
                    |woven: &Woven| is_bridge(tile) || is_bridge(woven.beside(tile, side));
                sides.inner |= 1 << side;
                sides.grain |= u8::from(grain.is_open(tile, side)) << side;
                sides.fixed |= u8::from(woven.is_some_and(crosses)) << side;
            }
            floor.sides.push(sides);
        }
        floor
    }

    pub(super) fn count(&self) -> usize {
        self.sides.len()
    }

    #[inline]
    pub(super) fn sides(&self, cell: Cell) -> Sides {
        self.sides[cell as usize]
    }

    #[inline]
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        self.spots[cell as usize]
    }

    #[inline]
    pub(super) fn is_on_rim(&self, cell: Cell) -> bool {
        self.sides(cell).is_on_rim
    }

    /// The cells behind those sides, which have to be inner ones.
    #[inline]
    pub(super) fn behind(&self, cell: Cell, sides: u8) -> impl Iterator<Item = Cell> {
        let first = cell as usize * self.stride;
        each_side(sides).map(move |side| self.neighbours[first + usize::from(side)])
    }

    /// Each neighbour, and whether the grain has a wall before it.
    #[inline]
    pub(super) fn around(&self, cell: Cell) -> impl Iterator<Item = (Cell, bool)> {
        let (Sides { inner, grain, .. }, first) = (self.sides(cell), cell as usize * self.stride);
        each_side(inner).map(move |side| {
            let next = self.neighbours[first + usize::from(side)];
            (next, grain >> side & 1 == 0)
        })
    }

    pub(super) fn side_towards(&self, cell: Cell, other: Cell) -> Option<Side> {
        let first = cell as usize * self.stride;
        each_side(self.sides(cell).inner)
            .find(|&side| self.neighbours[first + usize::from(side)] == other)
    }

    /// Visits the step `from` one cell `to` another, and each step to the cells that crossings tie
    /// to that one. A search that takes such cells together keeps every crossing whole.
    #[inline]
    pub(super) fn enter(&self, from: Cell, to: Cell, mut visit: impl FnMut(Cell, Cell)) {
        let mut waiting = Vec::new();
        let mut step = Some((from, to));
        while let Some((from, to)) = step {
            visit(from, to);
            let tied = self.behind(to, self.sides(to).fixed);
            for next in tied.filter(|&next| next != from) {
                waiting.push((to, next));
            }
            step = waiting.pop();
        }
    }
}
