//! Where the walls of a finished maze stand.

use std::{ops::Range, sync::Arc};

use crate::cells::Cells;
use crate::geometry::merged;
use crate::grid::{Grid, Side, Tile, each_side};
use crate::shape::clipped::Clipped;
use crate::shape::squares::{EAST, NORTH, SOUTH, WEST};
use crate::shape::woven::Woven;
use crate::{Point, Segment};

/// How far the corridors of a woven maze stay inside their cells, on each side.
pub(crate) const INSET: f64 = 0.16;

#[derive(Clone, Copy)]
pub(crate) struct Walls<'a> {
    pub(crate) cells: &'a Cells<Arc<dyn Grid>>,
    pub(crate) woven: Option<&'a Woven>,
    pub(crate) gaps: &'a [Option<(Tile, Side)>; 2],
}

impl<'a> Walls<'a> {
    /// The grid without its tunnels.
    fn grid(self) -> &'a dyn Grid {
        self.woven
            .map_or(&*self.cells.grid, |woven| &*woven.squares)
    }

    fn cells_between(self, heights: Range<f64>) -> impl Iterator<Item = Tile> + use<'a> {
        self.grid()
            .band(heights)
            .filter(move |&tile| self.cells.is_cell(tile))
    }

    /// Whether a passage, a door or a tunnel goes through a cell's side.
    #[inline]
    fn is_open(self, tile: Tile, side: Side) -> bool {
        self.cells.is_open(tile, side)
            || self.gaps.contains(&Some((tile, side)))
            || self.woven.is_some_and(|woven| woven.is_bridge(tile))
    }

    pub(crate) fn closed(self) -> impl Iterator<Item = Segment> + use<'a> {
        let grid = self.grid();
        let closed = grid.edges().filter(move |&(tile, side)| {
            if self.cells.is_cell(tile) {
                return !self.is_open(tile, side);
            }
            let next = grid.step(tile, side);
            self.cells.is_cell(next) && !self.is_open(next, grid.facing(tile, side))
        });
        merged(closed.filter_map(move |(tile, side)| grid.edge(tile, side))).chain(self.fixed())
    }

    /// A picture's outline, but for its doors.
    pub(crate) fn contour(self) -> impl Iterator<Item = Segment> + use<'a> {
        let doors = self.gaps.map(|gap| gap.map(|(tile, _)| tile));
        (Clipped::of(self.grid()).into_iter()).flat_map(move |grid| grid.contour(doors))
    }

    /// The walls of a picture that stand whatever is carved.
    fn fixed(self) -> impl Iterator<Item = Segment> + use<'a> {
        let inner = Clipped::of(self.grid()).map(|grid| &grid.fixed_walls);
        inner.into_iter().flatten().copied().chain(self.contour())
    }

    pub(crate) fn closed_between(
        self,
        heights: Range<f64>,
    ) -> impl Iterator<Item = Segment> + use<'a> {
        let grid = self.grid();
        let Range { start, end } = heights;
        let fixed = self.fixed().filter(move |wall| {
            let (one, other) = (wall.start().y, wall.end().y);
            one.max(other) >= start && one.min(other) <= end
        });
        let sides = self.cells_between(heights).flat_map(move |tile| {
            each_side((1 << grid.sides()) - 1).filter_map(move |side| {
                // A wall between two cells is listed by its owner alone.
                let is_ours = grid.owns(tile, side) || !self.cells.is_cell(grid.step(tile, side));
                (is_ours && !self.is_open(tile, side)).then(|| grid.edge(tile, side))?
            })
        });
        sides.chain(fixed)
    }

    pub(crate) fn drawn(self) -> impl Iterator<Item = Segment> + use<'a> {
        let plain = self.woven.is_none().then(|| self.closed());
        let woven = self.woven.map(|_| {
            // The grid lists north and east sides in the order that merges; so do those opposite.
            let sides = [0, 2].into_iter().flat_map(move |turn| {
                self.grid()
                    .edges()
                    .map(move |(tile, side)| (tile, side ^ turn))
            });
            let sides = sides.filter(move |&(tile, _)| self.cells.is_cell(tile));
            merged(sides.flat_map(move |(tile, side)| self.corridor_wall(tile, side)))
        });
        plain
            .into_iter()
            .flatten()
            .chain(woven.into_iter().flatten())
    }

    pub(crate) fn drawn_between(
        self,
        heights: Range<f64>,
    ) -> impl Iterator<Item = Segment> + use<'a> {
        let plain = self
            .woven
            .is_none()
            .then(|| self.closed_between(heights.clone()));
        let woven = self.woven.map(|_| {
            let sides = self
                .cells_between(heights)
                .flat_map(|tile| (0..4).map(move |side| (tile, side)));
            sides.flat_map(move |(tile, side)| self.corridor_wall(tile, side))
        });
        plain
            .into_iter()
            .flatten()
            .chain(woven.into_iter().flatten())
    }

    /// In a woven maze, the pieces of the line just inside a cell's side, rightwards or downwards.
    /// The middle closes that side or is a bridge's rail, and each end lines a passage beside it.
    fn corridor_wall(self, tile: Tile, side: Side) -> impl Iterator<Item = Segment> + use<> {
        const REACH: f64 = 0.5 - INSET;
        let centre = self.grid().centre(tile);
        let out = if matches!(side, EAST | SOUTH) {
            REACH
        } else {
            -REACH
        };
        let is_level = matches!(side, NORTH | SOUTH);
        let at = move |along: f64| {
            let (x, y) = if is_level { (along, out) } else { (out, along) };
            Point {
                x: centre.x + x,
                y: centre.y + y,
            }
        };
        let (before, after) = if is_level {
            (WEST, EAST)
        } else {
            (NORTH, SOUTH)
        };
        let is_rail = self.woven.is_some_and(|woven| woven.is_mouth(tile, side));
        let pieces = [
            (self.is_open(tile, before), -0.5, -REACH),
            (is_rail || !self.is_open(tile, side), -REACH, REACH),
            (self.is_open(tile, after), REACH, 0.5),
        ];
        let standing = pieces.into_iter().filter(|&(stands, ..)| stands);
        standing.map(move |(_, from, to)| Segment::Line {
            from: at(from),
            to: at(to),
        })
    }

    pub(crate) fn pillars_between(
        self,
        heights: Range<f64>,
    ) -> impl Iterator<Item = Point> + use<'a> {
        let grid = self.grid();
        let is_free = move |&tile: &Tile| {
            let across = grid.step(grid.step(tile, EAST), SOUTH);
            [(tile, EAST), (tile, SOUTH), (across, WEST), (across, NORTH)]
                .into_iter()
                .all(|(tile, side)| self.cells.is_cell(tile) && self.is_open(tile, side))
        };
        self.cells_between(heights.start - 1.0..heights.end)
            .filter(move |tile| grid.has_square_cells() && is_free(tile))
            .filter_map(move |tile| Some(grid.edge(tile, EAST)?.end()))
    }

    pub(crate) fn mouths_between(
        self,
        heights: Range<f64>,
    ) -> impl Iterator<Item = Segment> + use<'a> {
        self.woven.into_iter().flat_map(move |woven| {
            woven.band(heights.clone()).flat_map(move |tile| {
                (0..4)
                    .filter(move |&side| woven.is_mouth(tile, side))
                    .filter_map(move |side| woven.edge(tile, side))
            })
        })
    }
}
