//! Which cells exist, which of them touch, and where they lie.
//!
//! Every shape is stored as rows of *tiles*. Some tiles are cells; the rest, including a border
//! all round, are empty, so that looking at a neighbour never needs a test for the edge.

mod layout;
mod spot;

use std::{any::Any, ops::Range};

pub(crate) use layout::{Layout, Runs, Tile};
pub(crate) use spot::Spot;

use crate::{Point, Segment};

/// One of a cell's sides, numbered clockwise from 0. A set of them is a byte with those bits set.
pub(crate) type Side = u8;

pub(crate) type Listing<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// The best side of a cell for a door.
#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub(crate) tile: Tile,
    pub(crate) side: Side,
    /// The empty tiles straight ahead, if another part of the maze lies beyond them.
    pub(crate) room: Option<usize>,
}

pub(crate) trait Grid: Any + Send + Sync {
    fn layout(&self) -> &Layout;

    /// The most sides that a cell has, 6 at most.
    fn sides(&self) -> Side;

    /// The tile across a side of a cell. It may be empty.
    fn step(&self, tile: Tile, side: Side) -> Tile;

    /// The same side, as the neighbour numbers it.
    fn facing(&self, tile: Tile, side: Side) -> Side;

    /// Whether this cell, rather than its neighbour, stores the side. Only sides 0 to 2 can be.
    fn owns(&self, tile: Tile, side: Side) -> bool;

    /// Whether a cell has that side. Only in rings and contours do some cells have fewer than others.
    fn has_side(&self, _tile: Tile, _side: Side) -> bool {
        true
    }

    /// Whether the cells are unit squares, with their corners at whole coordinates.
    fn has_square_cells(&self) -> bool {
        false
    }

    /// The `nth` side to cross, from 0, to keep going straight out through `side`.
    fn onward(&self, side: Side, _nth: usize) -> Side {
        side
    }

    /// The start, and the cell opposite it.
    fn ends(&self) -> (Tile, Tile) {
        (
            self.layout().tile(0),
            self.layout().tile(self.layout().count() - 1),
        )
    }

    /// Width and height.
    fn bounds(&self) -> (f64, f64);

    fn centre(&self, tile: Tile) -> Point;

    fn spot(&self, tile: Tile) -> Spot;

    /// A side, drawn clockwise round its cell, if the cell has it.
    fn edge(&self, tile: Tile, side: Side) -> Option<Segment>;

    /// Every edge once, in an order that puts those of one line or circle end to end.
    fn edges(&self) -> Listing<'_, (Tile, Side)>;

    /// Tiles that include every cell reaching between two heights.
    fn band(&self, heights: Range<f64>) -> Listing<'_, Tile>;

    /// The way from a cell's centre to its neighbour's.
    fn crossing(&self, tile: Tile, side: Side) -> [Option<Segment>; 2] {
        let (from, to) = (self.centre(tile), self.centre(self.step(tile, side)));
        [Some(Segment::Line { from, to }), None]
    }
}

/// The cell whose centre is nearest to a point; of equals, the last.
pub(crate) fn nearest_cell(grid: &dyn Grid, point: Point) -> Tile {
    const NEAR: f64 = 2.0;
    let squared = |tile: Tile| {
        let centre = grid.centre(tile);
        let (x, y) = (centre.x - point.x, centre.y - point.y);
        x * x + y * y
    };
    let order = |one: &Tile, other: &Tile| {
        squared(*one)
            .total_cmp(&squared(*other))
            .then(other.cmp(one))
    };
    grid.band(point.y - NEAR..point.y + NEAR)
        .filter(|&tile| squared(tile) <= NEAR * NEAR && grid.layout().contains(tile))
        .min_by(order)
        .or_else(|| grid.layout().cells().min_by(order))
        .expect("a grid has cells")
}

/// The sides in a set, in order.
pub(crate) fn each_side(mut sides: u8) -> impl Iterator<Item = Side> {
    std::iter::from_fn(move || {
        let side = (sides != 0).then(|| sides.trailing_zeros() as Side)?;
        sides &= sides - 1;
        Some(side)
    })
}

/// The line between two of a polygon's corners, which are given as offsets from its centre.
pub(crate) fn polygon_side(centre: Point, corners: &[(f64, f64)], side: Side) -> Segment {
    let corner = |(x, y): (f64, f64)| Point {
        x: centre.x + x,
        y: centre.y + y,
    };
    let side = usize::from(side);
    Segment::Line {
        from: corner(corners[side]),
        to: corner(corners[side + 1]),
    }
}
