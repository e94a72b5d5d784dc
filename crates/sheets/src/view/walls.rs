//! A maze's walls and doors as the page paints them, in the style that its link asks for.

use serde::Serialize;
use treadlight_maze::{Maze, Point, Segment, Shape};
use treadlight_print::style::{Colour, Corners};
use utoipa::ToSchema;

use super::patches::{Patch, Patches, units};
use crate::options::Options;

/// Widths, in cells.
const PLAIN_WALL: f64 = 0.125;
const WOVEN_WALL: f64 = 0.08;
const BLOCK: f64 = 0.5;
/// Marks shrink by this much, to fit the cells that a contour clips.
const CLIPPED_MARKS: f64 = 0.72;
/// A canvas's square cap reaches half a width past its line. Where lines meet at 120°, a sharp
/// corner needs this share of the width less.
const OBTUSE_TRIM: f64 = 0.211;

/// How to paint a sheet's walls.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WallPaint {
    /// Null where the page may suit it to the zoom.
    width: Option<i32>,
    /// As `#rrggbb`, or null for the page's own ink.
    colour: Option<String>,
    has_square_ends: bool,
    is_transparent: bool,
    /// The space between a woven maze's corridors, as lines of `shade_width`.
    shade: Vec<Patch>,
    shade_width: i32,
    /// A picture's drawing, thin parts and eyes, to be filled in that order.
    areas: Vec<Patch>,
    /// Those of its walls that are drawn again, heavier.
    contour: Vec<Patch>,
    /// What marks shrink by to fit a narrowed corridor, at most 1.
    mark_scale: f64,
}

/// The arrow at a gap in the outer wall.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DoorArrow {
    is_entrance: bool,
    corners: Vec<[i32; 2]>,
}

pub struct Walls<'a> {
    pub maze: &'a Maze,
    pub options: &'a Options,
}

impl Walls<'_> {
    pub fn lines(&self) -> Vec<Patch> {
        let is_obtuse = matches!(self.maze.shape(), Shape::Hexagon | Shape::Triangle);
        if self.options.blocks {
            self.solid()
        } else if is_obtuse && self.options.corners == Some(Corners::Square) {
            let trim = OBTUSE_TRIM * self.width().unwrap_or(PLAIN_WALL);
            Patches::of_lines(self.maze.walls().map(|wall| Segment::Line {
                from: wall.at(trim / wall.length()),
                to: wall.at(1.0 - trim / wall.length()),
            }))
        } else {
            Patches::of_lines(self.maze.walls())
        }
    }

    pub fn paint(&self) -> WallPaint {
        let Self { options, maze } = self;
        let is_woven = maze.summary().is_woven;
        let shade_width = f64::from(is_woven) * 2.0 * Maze::WOVEN_INSET;
        let corridor = 1.0 - shade_width - self.width().unwrap_or(PLAIN_WALL);
        let largest_marks = if maze.summary().has_contour {
            CLIPPED_MARKS
        } else {
            1.0
        };
        WallPaint {
            width: self.width().map(units),
            colour: (options
                .wall_colour
                .filter(|&colour| colour != Colour::default()))
            .map(|colour| colour.to_string()),
            has_square_ends: options.blocks || options.corners == Some(Corners::Square),
            is_transparent: options.transparent,
            shade: if is_woven { self.solid() } else { Vec::new() },
            shade_width: units(shade_width),
            areas: (maze.areas())
                .flat_map(|(shading, loops)| Patches::of_area(loops, shading.percent()))
                .collect(),
            contour: Patches::of_lines(maze.contour().filter(|_| options.wall_weight.is_none())),
            mark_scale: (corridor / (1.0 - PLAIN_WALL)).min(largest_marks),
        }
    }

    pub fn arrows(&self) -> Vec<DoorArrow> {
        let point = |point: Point| [point.x, point.y].map(units);
        let arrows = self.maze.doors().map(|door| DoorArrow {
            is_entrance: door.is_entrance,
            corners: door.arrow(self.arrow_reach()).map(point).into(),
        });
        arrows.collect()
    }

    /// How far ink may lie outside the maze. It is the same all round, so that the maze stays
    /// where it is when a door moves.
    pub fn overhang(&self) -> f64 {
        self.arrow_reach().max(self.width().unwrap_or(0.0) / 2.0)
    }

    fn arrow_reach(&self) -> f64 {
        let summary = self.maze.summary();
        match summary.has_doors {
            false => 0.0,
            // The doors are side by side, and longer arrows would overlap.
            true if summary.hides_picture => 1.6,
            true => (0.05 * summary.bounds.0.max(summary.bounds.1)).max(1.1),
        }
    }

    fn width(&self) -> Option<f64> {
        match self.options.wall_weight {
            _ if self.options.blocks => Some(BLOCK),
            Some(percent) => Some(f64::from(percent) / 100.0),
            None if self.maze.summary().is_woven => Some(WOVEN_WALL),
            None => (self.options.corners == Some(Corners::Square)).then_some(PLAIN_WALL),
        }
    }

    /// The closed sides of cells, and the corners that none touches.
    fn solid(&self) -> Vec<Patch> {
        let pillars = self.maze.pillars_between(0.0..self.maze.bounds().1);
        // A canvas skips a line of no length.
        let dots = pillars.map(|from| Segment::Line {
            from,
            to: from.towards(0.0, 0.01),
        });
        Patches::of_lines(self.maze.closed_sides().chain(dots))
    }
}
