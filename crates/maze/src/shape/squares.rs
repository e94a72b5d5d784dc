//! Square cells: rectangles, discs and masks.

use std::ops::Range;

use crate::grid::{Grid, Layout, Listing, Side, Spot, Tile, polygon_side};
use crate::{Point, Segment};

pub(crate) const EAST: Side = 0;
pub(crate) const SOUTH: Side = 1;
pub(crate) const WEST: Side = 2;
pub(crate) const NORTH: Side = 3;

/// Side `n` runs from corner `n` to the next.
const CORNERS: [(f64, f64); 5] = [
    (0.5, -0.5),
    (0.5, 0.5),
    (-0.5, 0.5),
    (-0.5, -0.5),
    (0.5, -0.5),
];

pub(crate) struct Squares {
    layout: Layout,
    offsets: [isize; 4],
}

impl Squares {
    pub(crate) fn new(
        width: usize,
        height: usize,
        runs: impl Iterator<Item = (usize, Range<usize>)>,
    ) -> Self {
        let padded = runs.map(|(y, run)| (y + 1, run.start + 1..run.end + 1));
        let stride = width as isize + 2;
        Self {
            layout: Layout::new(width + 2, height + 2, padded),
            offsets: [1, stride, -1, -stride],
        }
    }

    pub(crate) fn rectangle(width: usize, height: usize) -> Self {
        Self::new(width, height, (0..height).map(|y| (y, 0..width)))
    }

    /// The cells whose centres lie in the disc, worked out in half cells.
    pub(crate) fn disc(diameter: usize) -> Self {
        let row = |y: usize| {
            let rise = (2 * y + 1).abs_diff(diameter) as u64;
            let reach = ((diameter as u64).pow(2) - rise.pow(2)).isqrt() as usize;
            let margin = (diameter - reach) / 2;
            (y, margin..diameter - margin)
        };
        Self::new(diameter, diameter, (0..diameter).map(row))
    }
}

impl Grid for Squares {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    fn sides(&self) -> Side {
        4
    }

    #[inline]
    fn step(&self, tile: Tile, side: Side) -> Tile {
        tile.wrapping_add_signed(self.offsets[usize::from(side & 3)])
    }

    #[inline]
    fn facing(&self, _: Tile, side: Side) -> Side {
        side ^ 2
    }

    #[inline]
    fn owns(&self, _: Tile, side: Side) -> bool {
        side < WEST
    }

    fn has_square_cells(&self) -> bool {
        true
    }

    /// The cells nearest the top-left and bottom-right corners.
    fn ends(&self) -> (Tile, Tile) {
        let diagonal = |&tile: &Tile| {
            let (row, column) = self.layout.position(tile);
            row + column
        };
        let first = self.layout.runs().map(|run| run.start).min_by_key(diagonal);
        let last = self
            .layout
            .runs()
            .map(|run| run.end - 1)
            .max_by_key(diagonal);
        first.zip(last).expect("a grid has cells")
    }

    fn bounds(&self) -> (f64, f64) {
        (
            (self.layout.stride - 2) as f64,
            (self.layout.rows - 2) as f64,
        )
    }

    fn centre(&self, tile: Tile) -> Point {
        let (row, column) = self.layout.position(tile);
        Point {
            x: column as f64 - 0.5,
            y: row as f64 - 0.5,
        }
    }

    fn spot(&self, tile: Tile) -> Spot {
        let (row, column) = self.layout.position(tile);
        Spot::new(Spot::CELL * column as i64, Spot::CELL * row as i64)
    }

    fn edge(&self, tile: Tile, side: Side) -> Option<Segment> {
        Some(polygon_side(self.centre(tile), &CORNERS, side))
    }

    fn edges(&self) -> Listing<'_, (Tile, Side)> {
        let Layout { stride, rows, .. } = self.layout;
        let across = (stride..self.layout.tiles()).map(|tile| (tile, NORTH));
        let down = (0..stride - 1)
            .flat_map(move |column| (1..rows - 1).map(move |row| (row * stride + column, EAST)));
        Box::new(across.chain(down))
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Tile> {
        Box::new(self.layout.rows_between(heights, 1.0))
    }
}
