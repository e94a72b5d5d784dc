//! What a picture of a maze consists of. SVG, PNG and PDF all draw this.

pub(crate) mod blocks;
mod canvas;

use std::{io, ops::Range};

use treadlight_maze::{Door, Maze, Point, Segment, Shape, Summary};

use crate::style::{Corners, Style};
pub(crate) use canvas::{Canvas, FAINT, Ink, Mark, SHADE, Stroke};

/// Widths and radii, in cells.
const WALL_WIDTH: f64 = 0.125;
const WOVEN_WALL_WIDTH: f64 = 0.08;
/// A contour is this many times as heavy as the walls inside it, unless they have a weight.
const CONTOUR_WEIGHT: f64 = 1.6;
/// Marks shrink by this much, to fit the cells that a contour clips.
const CLIPPED_MARKS: f64 = 0.72;
const TRAIL_WIDTH: f64 = 0.3;
const BLOCK_WIDTH: f64 = 0.5;
const START_RADIUS: f64 = 0.31;
const GOAL_RADIUS: f64 = 0.41;
/// A hidden picture's two doors are side by side, and longer arrows would overlap.
const SIDE_BY_SIDE_REACH: f64 = 1.6;

/// In points. Unless they are asked for, heavier walls only waste toner.
pub(crate) const HEAVIEST_WALL: f64 = 7.5;
/// In points.
pub(crate) const HALO_RADIUS: f64 = 10.0;
/// In points. Marks grow no further in cells larger than this.
const LARGEST_MARKED_CELL: f64 = 40.0;

/// Overshoots that make a sharp corner where lines meet squarely, and where they meet at 120°.
const SQUARE_CORNER: f64 = 0.5;
const HEXAGON_CORNER: f64 = 0.288_675;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) style: Style,
    pub(crate) has_solution: bool,
    /// The text in its cells, unless the surface sets that itself.
    pub(crate) labels: &'a [Mark],
}

/// The blank border round a picture, in cells. It has room for arrows, and for a halo at the rim.
pub(crate) fn margin(maze: &Summary, style: Style) -> f64 {
    if style.is_blocks {
        BLOCK_WIDTH / 2.0
    } else {
        (1.1 * halo_radius(maze))
            .max(1.15 * arrow_reach(maze, style))
            .ceil()
            .max(1.0)
    }
}

/// The pixels a cell: as asked for, or as many as fit. Blocks need an even number, to stay sharp.
pub(crate) fn cell_pixels(asked: Option<u32>, fitting: f64, style: Style) -> f64 {
    let odd = if style.is_blocks { fitting % 2.0 } else { 0.0 };
    asked.map_or(fitting + odd, f64::from)
}

/// How far walls reach outside the maze's bounds, in cells.
pub(crate) fn wall_overhang(is_woven: bool, style: Style) -> f64 {
    if style.is_blocks {
        BLOCK_WIDTH / 2.0
    } else if is_woven {
        Maze::WOVEN_INSET
    } else {
        style
            .weight
            .map_or(WALL_WIDTH, |percent| f64::from(percent) / 100.0)
            / 2.0
    }
}

/// How far arrows reach from the outer wall on paper. Both it and the cell's size are in points.
pub(crate) fn printed_arrow_reach(cell: f64) -> f64 {
    0.15 * cell + (0.7 * cell).clamp(12.0, 30.0)
}

/// How far arrows reach from the outer wall, in cells.
fn arrow_reach(maze: &Summary, style: Style) -> f64 {
    match maze.has_doors && !style.is_blocks {
        false => 0.0,
        true if maze.hides_picture => SIDE_BY_SIDE_REACH,
        true => (2.3 * halo_radius(maze)).max(0.85),
    }
}

/// Marks have to fit in a cell, so in a large maze they need help to be found.
fn halo_radius(maze: &Summary) -> f64 {
    0.028 * (maze.bounds.0 * maze.bounds.1).sqrt()
}

impl Figure<'_> {
    /// The cells to draw a line through.
    pub(crate) fn route(&self) -> Vec<usize> {
        if self.has_solution {
            self.maze.solution()
        } else {
            Vec::new()
        }
    }

    /// The line through the route's cells, and in and out of the doors.
    pub(crate) fn trail(&self, route: &[usize]) -> impl Iterator<Item = Segment> {
        let through =
            |door: Option<Door>| door.filter(|_| self.has_solution).map(|door| door.trail());
        (through(self.maze.start_door()).into_iter())
            .chain(self.maze.trail(route))
            .chain(through(self.maze.goal_door()))
    }

    /// How far ink can be from the segment that it draws.
    pub(crate) fn ink_reach(&self) -> f64 {
        0.75 * self.trail_stroke().width.max(self.wall_stroke(None).width)
    }

    /// Draws all of it.
    pub(crate) fn paint(&self, canvas: &mut impl Canvas) -> io::Result<()> {
        let (maze, route) = (self.maze, self.route());
        let heights = 0.0..maze.bounds().1;
        self.paint_parts(
            canvas,
            heights,
            maze.closed_sides(),
            maze.walls(),
            self.trail(&route),
        )
    }

    /// Draws what lies between two heights, given the part of the trail that does.
    pub(crate) fn paint_strip(
        &self,
        canvas: &mut impl Canvas,
        heights: Range<f64>,
        trail: impl Iterator<Item = Segment>,
    ) -> io::Result<()> {
        let sides = self.maze.closed_sides_between(heights.clone());
        self.paint_parts(
            canvas,
            heights.clone(),
            sides,
            self.maze.walls_between(heights),
            trail,
        )
    }

    fn paint_parts(
        &self,
        canvas: &mut impl Canvas,
        heights: Range<f64>,
        closed_sides: impl Iterator<Item = Segment>,
        walls: impl Iterator<Item = Segment>,
        trail: impl Iterator<Item = Segment>,
    ) -> io::Result<()> {
        let (maze, summary) = (self.maze, self.maze.summary());
        let (start, goal) = (maze.centre(maze.start()), maze.centre(maze.goal()));
        let solid = closed_sides.chain(maze.pillars_between(heights).map(dot));
        if self.style.is_blocks {
            canvas.stroke(trail, self.trail_stroke())?;
            canvas.stroke(solid, flat(Ink::Wall(self.style.colour), BLOCK_WIDTH))?;
            canvas.stroke([dot(start)].into_iter(), flat(Ink::Start, BLOCK_WIDTH))?;
            return canvas.stroke([dot(goal)].into_iter(), flat(Ink::Goal, BLOCK_WIDTH));
        }

        for (shading, loops) in maze.areas() {
            canvas.fill(
                &Mark::Area(loops.into()),
                Ink::of(shading, self.style.colour),
            )?;
        }
        let radius = canvas
            .points_a_cell()
            .map_or(halo_radius(&summary), |points| HALO_RADIUS / points);
        for (centre, door) in [(start, maze.start_door()), (goal, maze.goal_door())] {
            if radius > 0.75 && (door.is_none() || summary.hides_picture) {
                canvas.fill(&Mark::Disc { centre, radius }, Ink::Halo)?;
            }
        }
        if summary.is_woven {
            canvas.stroke(
                solid,
                flat(Ink::Shade(self.style.colour), 2.0 * Maze::WOVEN_INSET),
            )?;
        }
        canvas.stroke(trail, self.trail_stroke())?;
        let points = canvas.points_a_cell();
        let wall = self.wall_stroke(points);
        canvas.stroke(walls, wall)?;
        if self.style.weight.is_none() {
            let contour = Stroke {
                width: CONTOUR_WEIGHT * wall.width,
                overshoot: None,
                ..wall
            };
            canvas.stroke(maze.contour(), contour)?;
        }
        for label in self.labels {
            canvas.fill(label, Ink::Label(self.style.colour))?;
        }
        let scale = self
            .mark_scale()
            .min(points.map_or(1.0, |points| LARGEST_MARKED_CELL / points));
        paint_start(canvas, start, scale)?;
        paint_goal(canvas, goal, scale)?;
        let reach = match points.map(|points| printed_arrow_reach(points) / points) {
            Some(reach) if summary.hides_picture => reach.min(SIDE_BY_SIDE_REACH),
            reach => reach.unwrap_or_else(|| arrow_reach(&summary, self.style)),
        };
        maze.doors().try_for_each(|door| {
            let arrow = door.arrow(reach);
            canvas.fill(
                &Mark::Polygon(arrow.into()),
                if door.is_entrance {
                    Ink::Start
                } else {
                    Ink::Goal
                },
            )
        })
    }

    fn wall_stroke(&self, points_a_cell: Option<f64>) -> Stroke {
        let usual = if self.maze.summary().is_woven {
            WOVEN_WALL_WIDTH
        } else {
            WALL_WIDTH
        };
        let usual = points_a_cell.map_or(usual, |points| usual.min(HEAVIEST_WALL / points));
        let overshoot = match self.maze.shape() {
            Shape::Hexagon | Shape::Triangle => HEXAGON_CORNER,
            _ => SQUARE_CORNER,
        };
        Stroke {
            ink: Ink::Wall(self.style.colour),
            width: self
                .style
                .weight
                .map_or(usual, |percent| f64::from(percent) / 100.0),
            overshoot: (self.style.corners == Corners::Square).then_some(overshoot),
        }
    }

    fn trail_stroke(&self) -> Stroke {
        if self.style.is_blocks {
            flat(Ink::Trail, BLOCK_WIDTH)
        } else if self.maze.summary().hides_picture {
            // Filling the corridors is what makes the picture appear.
            flat(Ink::Trail, 1.0)
        } else {
            Stroke {
                ink: Ink::Trail,
                width: TRAIL_WIDTH * self.mark_scale(),
                overshoot: None,
            }
        }
    }

    /// Marks shrink with the corridor when heavy walls or weaving narrow it.
    fn mark_scale(&self) -> f64 {
        let inset = if self.maze.summary().is_woven {
            2.0 * Maze::WOVEN_INSET
        } else {
            0.0
        };
        let most = match self.maze.summary().has_contour {
            true => CLIPPED_MARKS,
            false => 1.0,
        };
        ((1.0 - inset - self.wall_stroke(None).width) / (1.0 - WALL_WIDTH)).min(most)
    }
}

/// A disc, in a cell of that size.
pub(crate) fn paint_start(canvas: &mut impl Canvas, centre: Point, cell: f64) -> io::Result<()> {
    canvas.fill(
        &Mark::Disc {
            centre,
            radius: START_RADIUS * cell,
        },
        Ink::Start,
    )
}

/// A star, in a cell of that size.
pub(crate) fn paint_goal(canvas: &mut impl Canvas, centre: Point, cell: f64) -> io::Result<()> {
    canvas.fill(&Mark::star(centre, GOAL_RADIUS * cell), Ink::Goal)
}

/// A stroke with square ends.
fn flat(ink: Ink, width: f64) -> Stroke {
    Stroke {
        ink,
        width,
        overshoot: Some(SQUARE_CORNER),
    }
}

fn dot(point: Point) -> Segment {
    Segment::Line {
        from: point,
        to: point,
    }
}
