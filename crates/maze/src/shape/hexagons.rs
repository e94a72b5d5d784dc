//! Hexagonal cells: a hexagon of them, rectangles and masks.
//!
//! Each row of the layout holds two rows of hexagons, the second a tile shorter and drawn half a
//! cell further right. That gives every cell the same offsets to its neighbours.

use std::ops::Range;

use crate::grid::{Grid, Layout, Listing, Runs, Side, Spot, Tile, polygon_side};
use crate::{Point, Segment};

const EAST: Side = 0;
const NORTH_WEST: Side = 4;
const NORTH_EAST: Side = 5;

/// From centre to corner, for cells whose centres are 1 apart.
const RADIUS: f64 = 0.577_350_269_189_625_8;
const ROW_HEIGHT: f64 = 1.5 * RADIUS;
const CORNERS: [(f64, f64); 7] = [
    (0.5, -RADIUS / 2.0),
    (0.5, RADIUS / 2.0),
    (0.0, RADIUS),
    (-0.5, RADIUS / 2.0),
    (-0.5, -RADIUS / 2.0),
    (0.0, -RADIUS),
    (0.5, -RADIUS / 2.0),
];

pub(crate) struct Hexagons {
    layout: Layout,
    offsets: [isize; 6],
    /// The empty half cells at the left of the layout.
    padding: usize,
    /// The width in half cells, and the rows.
    extent: (usize, usize),
}

impl Hexagons {
    /// Odd rows lie half a cell further right than even ones.
    pub(crate) fn new(runs: Runs) -> Self {
        let half = |y: usize, x: usize| 2 * x + y % 2;
        let left = runs
            .iter()
            .map(|(y, run)| half(*y, run.start))
            .min()
            .unwrap_or(0);
        let right = runs
            .iter()
            .map(|(y, run)| half(*y, run.end))
            .max()
            .unwrap_or(0);
        let (top, bottom) = (
            runs.first().map_or(0, |run| run.0),
            runs.last().map_or(0, |run| run.0),
        );
        // The first row of cells is the second of the layout, so it must start at an odd half cell.
        let padding = 2 + (left + top + 1) % 2;
        let (width, rows) = (right - left, bottom + 1 - top);
        let longer = (padding + width) / 2 + 2;
        let placed = runs.into_iter().map(|(y, run)| {
            let row = y - top + 1;
            let first = row % 2 * longer + (half(y, run.start) - left + padding) / 2;
            (row / 2, first..first + run.len())
        });
        let down = longer as isize;
        Self {
            layout: Layout::new(2 * longer - 1, (rows + 2).div_ceil(2), placed),
            offsets: [1, down, down - 1, -1, -down, 1 - down],
            padding,
            extent: (width, rows),
        }
    }

    /// A hexagon with `size` cells along each side.
    pub(crate) fn hexagon(size: usize) -> Self {
        let across = 2 * size - 1;
        let row = |y: usize| {
            let missing = y.abs_diff(size - 1);
            let first = (missing + (size - 1) % 2) / 2;
            (y, first..first + across - missing)
        };
        Self::new((0..across).map(row).collect())
    }
}

impl Grid for Hexagons {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    fn sides(&self) -> Side {
        6
    }

    #[inline]
    fn step(&self, tile: Tile, side: Side) -> Tile {
        tile.wrapping_add_signed(self.offsets[usize::from(side)])
    }

    #[inline]
    fn facing(&self, _: Tile, side: Side) -> Side {
        [3, 4, 5, 0, 1, 2][usize::from(side)]
    }

    #[inline]
    fn owns(&self, _: Tile, side: Side) -> bool {
        side < 3
    }

    fn bounds(&self) -> (f64, f64) {
        let (halves, rows) = self.extent;
        (halves as f64 / 2.0, ROW_HEIGHT * rows as f64 + RADIUS / 2.0)
    }

    fn centre(&self, tile: Tile) -> Point {
        let (row, half) = self.layout.position(2 * tile);
        Point {
            x: (half as f64 + 1.0 - self.padding as f64) / 2.0,
            y: ROW_HEIGHT * (row as f64 - 1.0) + RADIUS,
        }
    }

    fn spot(&self, tile: Tile) -> Spot {
        let (row, half) = self.layout.position(2 * tile);
        Spot::new(Spot::CELL / 2 * half as i64, Spot::SLANTED * row as i64)
    }

    fn edge(&self, tile: Tile, side: Side) -> Option<Segment> {
        Some(polygon_side(self.centre(tile), &CORNERS, side))
    }

    fn edges(&self) -> Listing<'_, (Tile, Side)> {
        let tiles = self.layout.stride.div_ceil(2)..self.layout.tiles() - 1;
        let zigzags = tiles
            .clone()
            .flat_map(|tile| [(tile, NORTH_WEST), (tile, NORTH_EAST)]);
        Box::new(zigzags.chain(tiles.map(|tile| (tile, EAST))))
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Tile> {
        // A row's lowest corners reach into the next row.
        let (first, last) = (heights.start - RADIUS / 2.0, heights.end);
        let row =
            |height: f64| (height / ROW_HEIGHT + 1.0).clamp(0.0, self.extent.1 as f64) as usize;
        let start = |row: usize| (row * self.layout.stride).div_ceil(2);
        Box::new(start(row(first))..start(row(last) + 1))
    }
}
