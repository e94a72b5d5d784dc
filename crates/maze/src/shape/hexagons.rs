//! A hexagon of hexagons. Each row of slots is drawn half a cell further right than the last.

use std::ops::Range;

use crate::grid::{Grid, Layout, Listing, Side, Slot, polygon_side};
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
    size: usize,
    offsets: [isize; 6],
}

impl Hexagons {
    pub(crate) fn new(size: usize) -> Self {
        let across = 2 * size - 1;
        let runs = (1..=across).map(|row| {
            (
                row,
                1 + size.saturating_sub(row)..1 + across - row.saturating_sub(size),
            )
        });
        let stride = across as isize + 2;
        Self {
            layout: Layout::new(across + 2, across + 2, runs),
            size,
            offsets: [1, stride, stride - 1, -1, -stride, 1 - stride],
        }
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
    fn step(&self, slot: Slot, side: Side) -> Slot {
        slot.wrapping_add_signed(self.offsets[usize::from(side)])
    }

    #[inline]
    fn facing(&self, _: Slot, side: Side) -> Side {
        [3, 4, 5, 0, 1, 2][usize::from(side)]
    }

    #[inline]
    fn owns(&self, _: Slot, side: Side) -> bool {
        side < 3
    }

    fn bounds(&self) -> (f64, f64) {
        let across = (2 * self.size - 1) as f64;
        (across, ROW_HEIGHT * across + RADIUS / 2.0)
    }

    fn centre(&self, slot: Slot) -> Point {
        let (row, column) = self.layout.position(slot);
        let shift = (row as f64 - self.size as f64) / 2.0;
        Point {
            x: column as f64 - 0.5 + shift,
            y: ROW_HEIGHT * (row as f64 - 1.0) + RADIUS,
        }
    }

    fn edge(&self, slot: Slot, side: Side) -> Option<Segment> {
        Some(polygon_side(self.centre(slot), &CORNERS, side))
    }

    fn edges(&self) -> Listing<'_, (Slot, Side)> {
        let slots = self.layout.stride..self.layout.slots() - 1;
        let zigzags = slots
            .clone()
            .flat_map(|slot| [(slot, NORTH_WEST), (slot, NORTH_EAST)]);
        Box::new(zigzags.chain(slots.map(|slot| (slot, EAST))))
    }

    fn band(&self, heights: Range<f64>) -> Listing<'_, Slot> {
        // A row's lowest corners reach into the next row.
        Box::new(
            self.layout
                .rows_between(heights.start - RADIUS / 2.0..heights.end, ROW_HEIGHT),
        )
    }
}
