//! What a picture of a maze consists of. SVG, PNG and PDF all draw this.

use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::io;

use treadlight_maze::{Maze, Point, Segment};

/// Widths and radii, in cells.
pub(crate) const WALL_WIDTH: f64 = 0.125;
pub(crate) const TRAIL_WIDTH: f64 = 0.3;
const START_RADIUS: f64 = 0.31;
const GOAL_RADIUS: f64 = 0.41;

/// Each prints as a grey of its own, and start and goal differ in form as well.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Wall,
    Trail,
    Start,
    Goal,
    Halo,
}

impl Ink {
    pub(crate) fn rgb(self) -> [u8; 3] {
        match self {
            Self::Wall => [0x00, 0x00, 0x00],
            Self::Trail => [0x4d, 0x9d, 0xf0],
            Self::Start => [0x0b, 0x6e, 0x35],
            Self::Goal => [0xc4, 0x16, 0x1c],
            Self::Halo => [0xff, 0xd8, 0x6b],
        }
    }
}

/// A disc, or the five-pointed star that fits in it.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) centre: Point,
    pub(crate) radius: f64,
    pub(crate) is_star: bool,
}

impl Mark {
    pub(crate) fn outline(self) -> impl Iterator<Item = Segment> {
        let Self {
            centre,
            radius,
            is_star,
        } = self;
        let corner = move |number: u32| {
            let reach = if number.is_multiple_of(2) {
                radius
            } else {
                0.48 * radius
            };
            centre.towards(f64::from(number) * PI / 5.0 - FRAC_PI_2, reach)
        };
        let star = (0..10).map(move |number| Segment::Line {
            from: corner(number),
            to: corner(number + 1),
        });
        let circle = Segment::Arc {
            centre,
            radius,
            angle: 0.0,
            sweep: TAU,
        };
        star.filter(move |_| is_star)
            .chain((!is_star).then_some(circle))
    }
}

/// A surface measured in cells.
pub(crate) trait Canvas {
    /// Draws with round ends and corners.
    fn stroke(
        &mut self,
        segments: impl Iterator<Item = Segment>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()>;

    fn fill(&mut self, mark: Mark, ink: Ink) -> io::Result<()>;

    /// A surface that knows how large it will be seen can judge this better.
    fn halo_radius(&self, maze: &Maze) -> f64 {
        halo_radius(maze)
    }
}

/// The blank border round a picture, in cells. It has room for a halo at the rim.
pub(crate) fn margin(maze: &Maze) -> f64 {
    (1.1 * halo_radius(maze)).ceil().max(1.0)
}

/// Marks have to fit in a cell, so in a large maze they need help to be found.
fn halo_radius(maze: &Maze) -> f64 {
    let (width, height) = maze.bounds();
    0.028 * (width * height).sqrt()
}

/// Draws the maze. Walls and trail are passed in, so that a strip of a picture can pass its own.
pub(crate) fn paint(
    canvas: &mut impl Canvas,
    maze: &Maze,
    walls: impl Iterator<Item = Segment>,
    trail: impl Iterator<Item = Segment>,
) -> io::Result<()> {
    let (start, goal) = (maze.centre(maze.start()), maze.centre(maze.goal()));
    let halo = canvas.halo_radius(maze);
    if halo > 0.75 {
        canvas.fill(disc(start, halo), Ink::Halo)?;
        canvas.fill(disc(goal, halo), Ink::Halo)?;
    }
    canvas.stroke(trail, TRAIL_WIDTH, Ink::Trail)?;
    canvas.stroke(walls, WALL_WIDTH, Ink::Wall)?;
    paint_start(canvas, start, 1.0)?;
    paint_goal(canvas, goal, 1.0)
}

/// A disc, in a cell of that size.
pub(crate) fn paint_start(canvas: &mut impl Canvas, centre: Point, cell: f64) -> io::Result<()> {
    canvas.fill(disc(centre, START_RADIUS * cell), Ink::Start)
}

/// A star, in a cell of that size.
pub(crate) fn paint_goal(canvas: &mut impl Canvas, centre: Point, cell: f64) -> io::Result<()> {
    canvas.fill(
        Mark {
            centre,
            radius: GOAL_RADIUS * cell,
            is_star: true,
        },
        Ink::Goal,
    )
}

fn disc(centre: Point, radius: f64) -> Mark {
    Mark {
        centre,
        radius,
        is_star: false,
    }
}
