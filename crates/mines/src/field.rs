//! The truth about every cell, unchecked: what a layout works on and a board wraps.

use crate::frame::{Flood, Frame};
use crate::stencil::Stencil;
use crate::{Hint, Pos, Shape, Shows};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Safe,
    Mine,
    Wall,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub frame: Frame,
    pub tiles: Vec<Tile>,
    /// A wall's entry is never read.
    pub hints: Vec<Hint>,
}

impl Field {
    /// All safe, with plain hints.
    pub fn empty(width: u32, height: u32) -> Self {
        let frame = Frame::new(width, height);
        let mut tiles = vec![Tile::Wall; frame.len()];
        frame.cells().for_each(|cell| tiles[cell] = Tile::Safe);
        let zero = Hint {
            shape: Shape::Block,
            shows: Shows::Count(0),
        };
        Self {
            frame,
            tiles,
            hints: vec![zero; frame.len()],
        }
    }

    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        self.frame.find(pos).map(|cell| self.tiles[cell])
    }

    pub fn hint(&self, pos: Pos) -> Option<Hint> {
        self.frame
            .find(pos)
            .filter(|&cell| self.tiles[cell] != Tile::Wall)
            .map(|cell| self.hints[cell])
    }

    pub fn all(&self, tile: Tile) -> impl Iterator<Item = usize> {
        self.frame
            .cells()
            .filter(move |&cell| self.tiles[cell] == tile)
    }

    /// Every cell that is not a wall.
    pub fn floor(&self) -> impl Iterator<Item = usize> {
        self.frame
            .cells()
            .filter(|&cell| self.tiles[cell] != Tile::Wall)
    }

    /// The mines under a cell's own shape.
    pub fn count(&self, cell: usize) -> u8 {
        let cells = self.frame.under(cell, self.hints[cell].shape.stencil());
        cells.filter(|&cell| self.tiles[cell] == Tile::Mine).count() as u8
    }

    /// The cells that a comparing hint here is compared with.
    pub fn others(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let stencil = self.hints[cell].shape.stencil().without(Stencil::CENTRE);
        self.frame
            .under(cell, stencil)
            .filter(|&other| self.tiles[other] != Tile::Wall)
    }

    /// Whether the cell could truthfully show this.
    pub fn could_show(&self, cell: usize, shows: Shows) -> bool {
        shows.holds(
            self.count(cell),
            self.others(cell).map(|other| self.count(other)),
        )
    }

    /// The safe cells that can be walked to without passing through `goal`.
    pub fn walk(&self, start: usize, goal: Option<usize>) -> Flood {
        self.frame
            .flood(start, goal, |cell| self.tiles[cell] == Tile::Safe)
    }
}
