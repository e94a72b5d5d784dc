//! A gap in the outer wall, and its arrow.

use crate::grid::{Grid, Opening};
use crate::{Point, Segment};

/// Between the wall and the arrow, in cells.
const ARROW_GAP: f64 = 0.15;

/// A gap in the outer wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The cell that it opens.
    pub cell: usize,
    /// The side of that cell that has no wall.
    pub gap: Segment,
    /// Whether it is the way in, rather than the way out.
    pub is_entrance: bool,
    centre: Point,
    /// How many cells' length is free in front of it.
    room: f64,
}

impl Door {
    pub(crate) fn new(grid: &dyn Grid, opening: Opening, is_entrance: bool) -> Option<Self> {
        // Steps between triangles zigzag, and cover three quarters of their length.
        let stride = if grid.sides() == 3 { 0.75 } else { 1.0 };
        Some(Self {
            cell: grid.layout().index(opening.tile),
            gap: grid.edge(opening.tile, opening.side)?,
            is_entrance,
            centre: grid.centre(opening.tile),
            room: opening
                .room
                .map_or(f64::INFINITY, |tiles| (stride * tiles as f64).max(1.0)),
        })
    }

    /// The middle of the gap.
    pub fn middle(&self) -> Point {
        self.gap.at(0.5)
    }

    /// The way from the gap to the cell's centre or, for the way out, from the centre to the gap.
    pub fn trail(&self) -> Segment {
        let (outer, inner) = (self.middle(), self.centre);
        let (from, to) = if self.is_entrance {
            (outer, inner)
        } else {
            (inner, outer)
        };
        Segment::Line { from, to }
    }

    /// The corners of an arrow outside the gap, pointing the way to walk. It ends `reach` cells
    /// from the wall, or sooner if another part of the maze is in the way.
    pub fn arrow(&self, reach: f64) -> [Point; 7] {
        let (middle, depth) = (self.middle(), self.trail().length());
        let (right, down) = (
            (middle.x - self.centre.x) / depth,
            (middle.y - self.centre.y) / depth,
        );
        let length = reach.min(self.room - ARROW_GAP) - ARROW_GAP;
        // From the tail to the tip, and sideways, in lengths of the arrow.
        let outline = [
            (0.0, 0.11),
            (0.5, 0.11),
            (0.5, 0.33),
            (1.0, 0.0),
            (0.5, -0.33),
            (0.5, -0.11),
            (0.0, -0.11),
        ];
        outline.map(|(along, aside): (f64, f64)| {
            let out = ARROW_GAP + length * if self.is_entrance { 1.0 - along } else { along };
            Point {
                x: middle.x + out * right - aside * length * down,
                y: middle.y + out * down + aside * length * right,
            }
        })
    }
}
