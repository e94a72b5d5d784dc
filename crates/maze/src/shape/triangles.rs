//! Triangular cells: a triangle of them with its apex at the top, rectangles and masks.
//!
//! A cell that points up has its right side, base and left side as 0, 1 and 2. One that points
//! down is the same turned half round, so neighbours give a shared side the same number.

use std::ops::Range;

use crate::grid::{Grid, Layout, Listing, Runs, Side, Spot, Tile, polygon_side};
use crate::{Point, Segment};

/// Half a side, for cells whose centres are 1 apart.
const HALF: f64 = 0.866_025_403_784_438_6;
pub(crate) const ROW_HEIGHT: f64 = 1.5;
const UP: [(f64, f64); 4] = [(0.0, -1.0), (HALF, 0.5), (-HALF, 0.5), (0.0, -1.0)];
const DOWN: [(f64, f64); 4] = [(0.0, 1.0), (-HALF, -0.5), (HALF, -0.5), (0.0, 1.0)];

pub(crate) struct Triangles {
    layout: Layout,
    /// Tiles that are odd after adding this point up.
    parity: usize,
    columns: usize,
    is_triangle: bool,
}

impl Triangles {
    /// A cell points up if its column and row add up to an even number.
    pub(crate) fn new(runs: Runs) -> Self {
        let left = runs.iter().map(|(_, run)| run.start).min().unwrap_or(0);
        let columns = runs
            .iter()
            .map(|(_, run)| run.end - left)
            .max()
            .unwrap_or(0);
        let (top, bottom) = (
            runs.first().map_or(0, |run| run.0),
            runs.last().map_or(0, |run| run.0),
        );
        let padded = runs
            .into_iter()
            .map(|(y, run)| (y - top + 1, run.start - left + 1..run.end - left + 1));
        Self {
            layout: Layout::new((columns + 2) | 1, bottom - top + 3, padded),
            parity: (left + top + 1) % 2,
            columns,
            is_triangle: false,
        }
    }

    /// A triangle of `size` rows.
    pub(crate) fn triangle(size: usize) -> Self {
        let apex = size + size % 2;
        let runs = (0..size).map(|row| (row, apex - row..apex + row + 1));
        Self {
            is_triangle: true,
            ..Self::new(runs.collect())
        }
    }

    /// The stride is odd, so cells alternate from tile to tile and from row to row.
    #[inline]
    fn points_up(&self, tile: Tile) -> bool {
        (tile + self.parity) % 2 == 1
    }

    /// The edges of a whole triangle, without those of the empty half of its layout.
    fn triangle_edges(&self) -> Listing<'_, (Tile, Side)> {
        let size = self.layout.rows - 2;
        let upright =
            move |row: usize, nth: usize| (row + 1) * self.layout.stride + size - row + 2 * nth;
        Box::new((0..size).flat_map(move |line| {
            let right = (line..size).map(move |row| (upright(row, row - line), 0));
            let base = (0..=line).rev().map(move |nth| (upright(line, nth), 1));
            let left = (line..size).rev().map(move |row| (upright(row, line), 2));
            right.chain(base).chain(left)
        }))
    }
}

impl Grid for Triangles {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    fn sides(&self) -> Side {
        3
    }

    #[inline]
    fn step(&self, tile: Tile, side: Side) -> Tile {
        let offset = [1, self.layout.stride as isize, -1][usize::from(side)];
        tile.wrapping_add_signed(if self.points_up(tile) {
            offset
        } else {
            -offset
        })
    }

    #[inline]
    fn facing(&self, _: Tile, side: Side) -> Side {
        side
    }

    #[inline]
    fn owns(&self, tile: Tile, _: Side) -> bool {
        self.points_up(tile)
    }

    /// The straight way passes through a corner, so this goes round it.
    fn onward(&self, side: Side, nth: usize) -> Side {
        (side + [0, 1, 0, 2][nth % 4]) % 3
    }

    fn bounds(&self) -> (f64, f64) {
        (
            HALF * (self.columns + 1) as f64,
            ROW_HEIGHT * (self.layout.rows - 2) as f64,
        )
    }

    fn centre(&self, tile: Tile) -> Point {
        let (row, column) = self.layout.position(tile);
        let above_bottom = if self.points_up(tile) { 0.5 } else { 1.0 };
        Point {
            x: HALF * column as f64,
            y: ROW_HEIGHT * row as f64 - above_bottom,
        }
    }

    fn spot(&self, tile: Tile) -> Spot {
        let (row, column) = self.layout.position(tile);
        let halves = 3 * row as i64 + i64::from(self.points_up(tile));
        Spot::new(Spot::SLANTED * column as i64, Spot::CELL / 2 * halves)
    }

    fn edge(&self, tile: Tile, side: Side) -> Option<Segment> {
        let corners = if self.points_up(tile) { &UP } else { &DOWN };
        Some(polygon_side(self.centre(tile), corners, side))
    }

    fn edges(&self) -> Listing<'_, (Tile, Side)> {
        if self.is_triangle {
            return self.triangle_edges();
        }
        let (stride, end) = (self.layout.stride, self.layout.tiles() - self.layout.stride);
        // Upright cells whose sides lie on one line are `gap` tiles apart.
        let lines = move |gap: usize| {
            (1..=gap)
                .filter(|&tile| self.points_up(tile))
                .flat_map(move |first| (first..end).step_by(gap))
        };
        let right = lines(stride + 1).map(|tile| (tile, 0));
        let bases = lines(2).rev().map(|tile| (tile, 1));
        let left = lines(stride - 1).rev().map(|tile| (tile, 2));
        Box::new(right.chain(bases).chain(left))
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Tile> {
        Box::new(self.layout.rows_between(heights, ROW_HEIGHT))
    }
}
