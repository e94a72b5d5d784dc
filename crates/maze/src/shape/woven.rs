//! Square cells of which some are bridges, with a tunnel under each.
//!
//! A tunnel is not a cell. It makes neighbours of the two cells at its mouths, and the bridge has
//! no neighbours in those two directions. So a woven maze still fits one byte a cell, and is
//! searched like any other; this grid adds a second byte.

use std::{ops::Range, sync::Arc};

use crate::grid::{Grid, Layout, Listing, Side, Spot, Tile};
use crate::{Point, Segment};

/// Always empty, since it is part of the padding.
const NOWHERE: Tile = 0;
/// The share of the way through a tunnel that shows at each mouth.
const IN_SIGHT: f64 = 0.24;

pub(crate) struct Woven {
    pub(crate) squares: Arc<dyn Grid>,
    offsets: [isize; 4],
    /// For each tile, the sides through which a tunnel passes under it.
    tunnels: Vec<u8>,
}

impl Woven {
    /// Takes each bridge with one of the two sides that its tunnel passes.
    pub(crate) fn new(squares: Arc<dyn Grid>, bridges: &[(Tile, Side)]) -> Self {
        let stride = squares.layout().stride as isize;
        let mut tunnels = vec![0; squares.layout().tiles()];
        for &(tile, side) in bridges {
            tunnels[tile] = 1 << side | 1 << (side ^ 2);
        }
        Self {
            squares,
            offsets: [1, stride, -1, -stride],
            tunnels,
        }
    }

    #[inline]
    pub(crate) fn is_bridge(&self, tile: Tile) -> bool {
        self.tunnels[tile] != 0
    }

    /// Whether a tunnel passes under this cell through that side.
    #[inline]
    pub(crate) fn is_mouth(&self, tile: Tile, side: Side) -> bool {
        self.tunnels[tile] >> side & 1 != 0
    }

    /// The tile across a side, bridge or not.
    #[inline]
    pub(crate) fn beside(&self, tile: Tile, side: Side) -> Tile {
        tile.wrapping_add_signed(self.offsets[usize::from(side & 3)])
    }
}

impl Grid for Woven {
    fn layout(&self) -> &Layout {
        self.squares.layout()
    }

    #[inline]
    fn sides(&self) -> Side {
        4
    }

    #[inline]
    fn step(&self, tile: Tile, side: Side) -> Tile {
        let next = self.beside(tile, side);
        if self.is_mouth(tile, side) {
            NOWHERE
        } else if self.is_mouth(next, side) {
            self.beside(next, side)
        } else {
            next
        }
    }

    #[inline]
    fn facing(&self, _: Tile, side: Side) -> Side {
        side ^ 2
    }

    #[inline]
    fn owns(&self, _: Tile, side: Side) -> bool {
        side < 2
    }

    fn has_square_cells(&self) -> bool {
        true
    }

    fn ends(&self) -> (Tile, Tile) {
        self.squares.ends()
    }

    fn bounds(&self) -> (f64, f64) {
        self.squares.bounds()
    }

    fn centre(&self, tile: Tile) -> Point {
        self.squares.centre(tile)
    }

    fn spot(&self, tile: Tile) -> Spot {
        self.squares.spot(tile)
    }

    fn edge(&self, tile: Tile, side: Side) -> Option<Segment> {
        self.squares.edge(tile, side)
    }

    fn edges(&self) -> Listing<'_, (Tile, Side)> {
        self.squares.edges()
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Tile> {
        self.squares.band(heights)
    }

    /// A way through a tunnel is out of sight under the bridge.
    fn crossing(&self, tile: Tile, side: Side) -> [Option<Segment>; 2] {
        let (from, to) = (self.centre(tile), self.centre(self.step(tile, side)));
        let whole = Segment::Line { from, to };
        if self.is_mouth(self.beside(tile, side), side) {
            [(from, whole.at(IN_SIGHT)), (whole.at(1.0 - IN_SIGHT), to)]
                .map(|(from, to)| Some(Segment::Line { from, to }))
        } else {
            [Some(whole), None]
        }
    }
}
