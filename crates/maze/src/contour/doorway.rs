//! Where the contour may open.

use std::ops::Range;

use super::chart::{Chart, OUTSIDE};
use super::plane::{Line, between, gap, gap_between_lines, gap_to_line, ranked};
use super::rooms::{CLEARANCE, Room};
use crate::Point;

const WIDTHS: Range<f64> = 0.7..0.85;
/// How far the contour may stray from the straight line across a door.
const MOST_BULGE: f64 = 0.2;
/// The least cosine between the way out and the square to the door.
const SQUARE_ENOUGH: f64 = 0.85;

pub(crate) struct Doorway {
    /// Those of its room's edges that it takes away.
    pub(crate) edges: Range<usize>,
    pub(crate) gap: Line,
    /// One cell's length, from the room's centre through the middle of the gap.
    pub(crate) way_out: Point,
}

impl Doorway {
    /// The widest and squarest one from which an arrow can point away without meeting the picture.
    pub(crate) fn of(room: &Room, chart: &Chart) -> Option<Self> {
        let mut found: Vec<_> = (0..room.edges.len())
            .filter_map(|first| Self::starting_at(room, first))
            .collect();
        let order = ranked(found.len(), &|index| -found[index].1);
        let is_free = |&index: &usize| found[index].0.is_free(room, chart);
        let best = order.into_iter().find(is_free)?;
        Some(found.swap_remove(best).0)
    }

    /// With how good it is.
    fn starting_at(room: &Room, first: usize) -> Option<(Self, f64)> {
        let from = room.edges[first].line[0];
        let (mut to, mut end) = (from, first);
        while let Some(edge) = room.edges.get(end)
            && edge.across == OUTSIDE
            && edge.line[0] == to
            && gap(from, to) < WIDTHS.end
        {
            (to, end) = (edge.line[1], end + 1);
        }
        let (width, middle) = (gap(from, to), between([from, to], 0.5));
        if width < WIDTHS.start {
            return None;
        }
        let length = gap(room.centre, middle);
        let way_out = Point {
            x: (middle.x - room.centre.x) / length,
            y: (middle.y - room.centre.y) / length,
        };
        let squareness = (way_out.x * (to.y - from.y) - way_out.y * (to.x - from.x)) / width;
        let is_flat = (room.edges[first..end].iter())
            .all(|edge| gap_to_line(edge.line[1], [from, to]) <= MOST_BULGE);
        let doorway = Self {
            edges: first..end,
            gap: [from, to],
            way_out,
        };
        (is_flat && squareness >= SQUARE_ENOUGH)
            .then_some((doorway, squareness + width.min(WIDTHS.end)))
    }

    fn is_free(&self, room: &Room, chart: &Chart) -> bool {
        let (middle, out) = (between(self.gap, 0.5), self.way_out);
        let ahead = |length: f64| Point {
            x: middle.x + length * out.x,
            y: middle.y + length * out.y,
        };
        let way = [room.centre, ahead(0.6)];
        let mut walls =
            (room.edges.iter().enumerate()).filter(|(index, _)| !self.edges.contains(index));
        let mut beyond =
            (0..).map_while(|step| chart.square_at(ahead(0.7 + 0.25 * f64::from(step))));
        walls.all(|(_, wall)| gap_between_lines(wall.line, way) >= CLEARANCE)
            && beyond.all(|square| chart.depths[square] < -0.42)
    }
}
