//! Mazes whose solution fills a picture, after Okamoto and Uehara, "How to make a picturesque maze".
//!
//! The rectangle is divided into blocks of 2 × 2 cells, and the picture is a set of blocks. Walking
//! round a spanning tree of them visits each of their cells once, and ends beside where it began.
//! The tree carries on over the whole rectangle, and so does the walk round it, so that picture and
//! background have the same texture and no line between them.

use std::sync::Arc;

use super::carver::Carver;
use crate::cells::Cells;
use crate::disjoint_sets::DisjointSets;
use crate::grid::{Grid, Side, Tile};
use crate::journal::Journal;
use crate::shape::squares::{EAST, NORTH, SOUTH, Squares, WEST};
use crate::tiling::{TileShape, Tiling};
use crate::{Error, Mask, Size};

/// Blocks of background on each side of the picture, where there is room.
const MARGIN: u32 = 2;
/// One wall in this many inside the background's blocks is opened. That scatters forks and dead
/// ends, which would otherwise all lie along the picture's edge.
const WALLS_A_FORK: usize = 6;

pub(crate) struct Picture {
    pub(crate) cells: Arc<Squares>,
    pub(crate) blocks: Squares,
    /// For each tile of `blocks`, whether it is part of the picture.
    inked: Vec<bool>,
    /// The start. The goal is the cell below it.
    start: Tile,
}

impl Picture {
    /// The rectangle that holds the mask with enough detail to be recognised.
    pub(crate) fn default_size(mask: &Mask) -> Size {
        let Size { width, height } = mask.size_within(mask.default_size());
        // A mask that is not used square for square has strokes wide enough to shrink.
        let thirds = if mask.default_size() == mask.size() {
            3
        } else {
            2
        };
        let cells = |side: u32| 2 * ((side * thirds).div_ceil(3) + 2 * MARGIN);
        (cells(width), cells(height)).into()
    }

    /// Centres the mask in a rectangle of `size` cells. With doors, a stem joins it to the left wall.
    pub(crate) fn new(mask: &Mask, size: Size, has_doors: bool) -> Result<Self, Error> {
        let (across, down) = (size.width / 2, size.height / 2);
        let inner =
            |blocks: u32| blocks.saturating_sub(2 * if blocks > 2 * MARGIN { MARGIN } else { 1 });
        let tiling = Tiling::new(TileShape::Square, mask, (inner(across), inner(down)).into())
            .ok_or(Error::NoRoomToHide { size, least: 6 })?;

        let blocks = Squares::rectangle(across as usize, down as usize);
        let stride = blocks.layout().stride;
        let (left, top) = (
            1 + (across as usize - tiling.width) / 2,
            1 + (down as usize - tiling.height()) / 2,
        );
        let (mut inked, mut leftmost) = (vec![false; blocks.layout().tiles()], Vec::new());
        for (y, run) in tiling.runs() {
            let first = (top + y) * stride + left;
            inked[first + run.start..first + run.end].fill(true);
            leftmost.extend((run.start == 0).then_some(top + y));
        }
        let (row, column) = (
            leftmost[leftmost.len() / 2],
            if has_doors { 1 } else { left },
        );
        inked[row * stride + column..row * stride + left].fill(true);

        let cells = Squares::rectangle(size.width as usize, size.height as usize);
        Ok(Self {
            start: (2 * row - 1) * cells.layout().stride + 2 * column - 1,
            cells: Arc::new(cells),
            blocks,
            inked,
        })
    }

    pub(crate) fn ends(&self) -> (Tile, Tile) {
        (self.start, self.cells.step(self.start, SOUTH))
    }

    /// The tile of a cell's block. It is empty for the last row or column of an odd size.
    fn block(&self, cell: Tile) -> Tile {
        let (row, column) = self.cells.layout().position(cell);
        row.div_ceil(2) * self.blocks.layout().stride + column.div_ceil(2)
    }

    /// Whether both blocks at a side are part of the picture.
    fn is_within(&self, block: Tile, side: Side) -> bool {
        self.inked[block] && self.inked[self.blocks.step(block, side)]
    }

    /// Whether the walk round a tree of blocks crosses a cell's east or south side.
    fn is_on_walk(&self, cell: Tile, side: Side, has_branch: impl Fn(Tile, Side) -> bool) -> bool {
        let (block, (row, column)) = (self.block(cell), self.cells.layout().position(cell));
        if block != self.block(self.cells.step(cell, side)) {
            return has_branch(block, side);
        }
        let along = match (side, row % 2 == 1, column % 2 == 1) {
            (EAST, true, _) => NORTH,
            (EAST, false, _) => SOUTH,
            (_, _, true) => WEST,
            (_, _, false) => EAST,
        };
        !has_branch(block, along)
    }

    /// Rejoins a plain maze of the blocks, so that the picture is connected within itself.
    fn tree(&self, plain: &Cells<&dyn Grid>, seed: u64) -> Cells<&Squares> {
        let mut carver = Carver::new(&self.blocks, seed, ());
        let mut parts = DisjointSets::new(self.blocks.layout().tiles());
        carver.join_where(&mut parts, |block, side| {
            self.is_within(block, side) && plain.is_open(block, side)
        });
        carver.join_where(&mut parts, |block, side| self.is_within(block, side));
        carver.join_where(&mut parts, |block, side| plain.is_open(block, side));
        carver.cells
    }
}

impl<J: Journal> Carver<'_, Squares, J> {
    /// `plain` is a perfect maze of the picture's blocks.
    pub(crate) fn hide(&mut self, picture: &Picture, plain: &Cells<&dyn Grid>) {
        let tree = picture.tree(plain, self.random.next());
        let is_block = |cell: Tile| tree.is_cell(picture.block(cell));
        let is_inked = |cell: Tile| picture.inked[picture.block(cell)];
        let forks: Vec<bool> = (0..self.layout.tiles())
            .map(|_| self.random.below(WALLS_A_FORK) == 0)
            .collect();
        let is_on_walk = |cell: Tile, side: Side| {
            is_block(cell)
                && picture.is_on_walk(cell, side, |block, side| tree.is_open(block, side))
        };

        let mut parts = DisjointSets::new(self.layout.tiles());
        self.join_where(&mut parts, |cell, side| {
            let has_branch =
                |block, side| picture.is_within(block, side) && tree.is_open(block, side);
            is_inked(cell)
                && (cell, side) != (picture.start, SOUTH)
                && picture.is_on_walk(cell, side, has_branch)
        });
        // The solution is now one part, so nothing opened from here on can shorten it.
        self.join_where(&mut parts, |cell, side| {
            let is_inner = picture.block(cell) == picture.block(picture.cells.step(cell, side));
            is_inner && forks[cell] && !is_on_walk(cell, side)
        });
        self.join_where(&mut parts, is_on_walk);
        self.join_where(&mut parts, |_, _| true);
    }
}
