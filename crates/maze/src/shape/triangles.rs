//! A triangle of triangles, with its apex at the top.
//!
//! A cell that points up has its right side, base and left side as 0, 1 and 2. One that points
//! down is the same turned half round, so neighbours give a shared side the same number.

use std::ops::Range;

use crate::grid::{Grid, Layout, Listing, Side, Slot, polygon_side};
use crate::{Point, Segment};

/// Half a side, for cells whose centres are 1 apart.
const HALF: f64 = 0.866_025_403_784_438_6;
const ROW_HEIGHT: f64 = 1.5;
const UP: [(f64, f64); 4] = [(0.0, -1.0), (HALF, 0.5), (-HALF, 0.5), (0.0, -1.0)];
const DOWN: [(f64, f64); 4] = [(0.0, 1.0), (-HALF, -0.5), (HALF, -0.5), (0.0, 1.0)];

pub(crate) struct Triangles {
    layout: Layout,
    size: usize,
}

impl Triangles {
    pub(crate) fn new(size: usize) -> Self {
        let runs = (0..size).map(|row| (row + 1, size - row..size + row + 1));
        Self {
            layout: Layout::new(2 * size + 1, size + 2, runs),
            size,
        }
    }

    /// The stride is odd, so cells alternate from slot to slot and from row to row.
    #[inline]
    fn points_up(&self, slot: Slot) -> bool {
        (slot + self.size) % 2 == 1
    }

    /// Of the cells that point up in a row, the one `nth` from the left.
    fn upright(&self, row: usize, nth: usize) -> Slot {
        (row + 1) * self.layout.stride + self.size - row + 2 * nth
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
    fn step(&self, slot: Slot, side: Side) -> Slot {
        let offset = [1, self.layout.stride as isize, -1][usize::from(side)];
        slot.wrapping_add_signed(if self.points_up(slot) {
            offset
        } else {
            -offset
        })
    }

    #[inline]
    fn facing(&self, _: Slot, side: Side) -> Side {
        side
    }

    #[inline]
    fn owns(&self, slot: Slot, _: Side) -> bool {
        self.points_up(slot)
    }

    fn bounds(&self) -> (f64, f64) {
        (2.0 * HALF * self.size as f64, ROW_HEIGHT * self.size as f64)
    }

    fn centre(&self, slot: Slot) -> Point {
        let (row, column) = self.layout.position(slot);
        let above_bottom = if self.points_up(slot) { 0.5 } else { 1.0 };
        Point {
            x: HALF * column as f64,
            y: ROW_HEIGHT * row as f64 - above_bottom,
        }
    }

    fn edge(&self, slot: Slot, side: Side) -> Option<Segment> {
        let corners = if self.points_up(slot) { &UP } else { &DOWN };
        Some(polygon_side(self.centre(slot), corners, side))
    }

    fn edges(&self) -> Listing<'_, (Slot, Side)> {
        Box::new((0..self.size).flat_map(move |line| {
            let rows = line..self.size;
            let right = rows
                .clone()
                .map(move |row| (self.upright(row, row - line), 0));
            let base = (0..=line)
                .rev()
                .map(move |nth| (self.upright(line, nth), 1));
            let left = rows.rev().map(move |row| (self.upright(row, line), 2));
            right.chain(base).chain(left)
        }))
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Slot> {
        Box::new(self.layout.rows_between(heights, ROW_HEIGHT))
    }
}
