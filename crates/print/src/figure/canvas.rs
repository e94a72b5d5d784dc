//! What a surface has to be able to draw.

use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::io;

use treadlight_maze::{Point, Segment, Shading};

use crate::path::extended;
use crate::style::Colour;

/// How much of the walls' colour is in the shade between a woven maze's corridors.
pub(crate) const SHADE: f64 = 0.26;
pub(crate) const FAINT: f64 = Shading::Faint.percent() as f64 / 100.0;

/// Each prints as a grey of its own, and start and goal differ in form as well.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Wall(Colour),
    Shade(Colour),
    /// The lines of a picture under its corridors.
    Faint(Colour),
    Trail,
    Start,
    Goal,
    Halo,
    /// Text in a cell.
    Label(Colour),
}

impl Ink {
    pub(crate) fn of(shading: Shading, walls: Colour) -> Self {
        match shading {
            Shading::Faint => Self::Faint(walls),
            Shading::Solid => Self::Wall(walls),
            _ => Self::Shade(walls),
        }
    }

    pub(crate) fn colour(self) -> Colour {
        let thinned = |colour: Colour, share: f64| {
            (colour.0).map(|channel| 255 - (share * f64::from(255 - channel)) as u8)
        };
        Colour(match self {
            Self::Wall(colour) | Self::Label(colour) => colour.0,
            Self::Shade(colour) => thinned(colour, SHADE),
            Self::Faint(colour) => thinned(colour, FAINT),
            Self::Trail => [0x4d, 0x9d, 0xf0],
            Self::Start => [0x0b, 0x6e, 0x35],
            Self::Goal => [0xc4, 0x16, 0x1c],
            Self::Halo => [0xff, 0xd8, 0x6b],
        })
    }

    /// The same in black ink alone. In an answer the walls turn grey, so that the way stands out.
    pub(crate) fn grey(self, is_answer: bool) -> Colour {
        let grey = match self {
            Self::Wall(_) if is_answer => 0x8c,
            Self::Wall(_) | Self::Label(_) | Self::Trail | Self::Start | Self::Goal => 0,
            Self::Shade(_) if !is_answer => 0xc4,
            Self::Shade(_) | Self::Halo => 0xdc,
            Self::Faint(_) if !is_answer => 0xde,
            Self::Faint(_) => 0xee,
        };
        Colour([grey; 3])
    }
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub(crate) ink: Ink,
    pub(crate) width: f64,
    /// For flat ends, how far they reach past the segment, as a share of the width. Otherwise ends
    /// and corners are round.
    pub(crate) overshoot: Option<f64>,
}

impl Stroke {
    /// The segment with its overshoot, for a surface that cuts flat ends off exactly.
    pub(crate) fn extend(self, segment: Segment) -> Segment {
        self.overshoot
            .map_or(segment, |share| extended(segment, share * self.width))
    }
}

/// A filled shape.
#[derive(Debug)]
pub(crate) enum Mark {
    Disc {
        centre: Point,
        radius: f64,
    },
    Polygon(Vec<Point>),
    /// One that lies inside another, and runs the other way round, is a hole.
    Polygons(Vec<Vec<Point>>),
    /// The same as closed loops of lines, for an area that is large and needs no sharp edge.
    Area(Vec<Segment>),
}

impl Mark {
    pub(crate) fn star(centre: Point, radius: f64) -> Self {
        let corner = |number: u32| {
            let reach = if number.is_multiple_of(2) {
                radius
            } else {
                0.48 * radius
            };
            centre.towards(f64::from(number) * PI / 5.0 - FRAC_PI_2, reach)
        };
        Self::Polygon((0..10).map(corner).collect())
    }

    pub(crate) fn outline(&self) -> Vec<Segment> {
        match *self {
            Self::Disc { centre, radius } => vec![Segment::Arc {
                centre,
                radius,
                angle: 0.0,
                sweep: TAU,
            }],
            Self::Polygon(ref corners) => sides(corners).collect(),
            Self::Polygons(ref all) => all.iter().flat_map(|corners| sides(corners)).collect(),
            Self::Area(ref loops) => loops.clone(),
        }
    }
}

fn sides(corners: &[Point]) -> impl Iterator<Item = Segment> {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    ends.map(|(&from, &to)| Segment::Line { from, to })
}

/// A surface measured in cells.
pub(crate) trait Canvas {
    fn stroke(&mut self, segments: impl Iterator<Item = Segment>, stroke: Stroke)
    -> io::Result<()>;

    fn fill(&mut self, mark: &Mark, ink: Ink) -> io::Result<()>;

    /// The size of a cell in points, on a surface that knows how large it will be seen.
    fn points_a_cell(&self) -> Option<f64> {
        None
    }
}
