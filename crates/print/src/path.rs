//! Turns walls and trails into what each kind of output can draw.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};
use std::io::{self, Write};

use skrifa::outline::OutlinePen;
use treadlight_maze::{Point, Segment};

use crate::number::write_decimal;

/// A command in an SVG or PDF path.
#[derive(Clone, Copy)]
pub(crate) enum Pen {
    Move(Point),
    Line(Point),
    /// Two control points and an end.
    Curve([Point; 3]),
}

impl Pen {
    pub(crate) fn map(self, moved: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(to) => Self::Move(moved(to)),
            Self::Line(to) => Self::Line(moved(to)),
            Self::Curve(points) => Self::Curve(points.map(moved)),
        }
    }

    fn end(self) -> Point {
        let (Self::Move(end) | Self::Line(end) | Self::Curve([_, _, end])) = self;
        end
    }
}

/// The outlines of glyphs, to be filled.
#[derive(Default)]
pub(crate) struct GlyphPath(Vec<Pen>);

impl GlyphPath {
    pub(crate) fn placed(self, place: impl Fn(Point) -> Point) -> Vec<Pen> {
        self.0.into_iter().map(|pen| pen.map(&place)).collect()
    }

    /// The corners of the box that holds the ends of its lines and curves.
    pub(crate) fn bounds(&self) -> (Point, Point) {
        let corner = |pick: fn(f64, f64) -> f64| {
            let ends = self.0.iter().map(|pen| pen.end());
            let picked = ends.reduce(|one, other| Point {
                x: pick(one.x, other.x),
                y: pick(one.y, other.y),
            });
            picked.unwrap_or(point(0.0, 0.0))
        };
        (corner(f64::min), corner(f64::max))
    }
}

/// The corners of each outline, with every curve as a few lines.
pub(crate) fn flattened(pens: &[Pen]) -> Vec<Vec<Point>> {
    const STEPS: u32 = 4;
    let between = |from, to, share| Segment::Line { from, to }.at(share);
    let outline = |pens: &[Pen]| {
        let mut corners = vec![pens[0].end()];
        for pair in pens.windows(2) {
            let Pen::Curve([first, second, end]) = pair[1] else {
                corners.push(pair[1].end());
                continue;
            };
            corners.extend((1..=STEPS).map(|step| {
                let share = f64::from(step) / f64::from(STEPS);
                let [one, two, three] = [(pair[0].end(), first), (first, second), (second, end)]
                    .map(|(from, to)| between(from, to, share));
                between(between(one, two, share), between(two, three, share), share)
            }));
        }
        corners
    };
    pens.chunk_by(|_, next| !matches!(next, Pen::Move(_)))
        .map(outline)
        .collect()
}

fn point(x: f32, y: f32) -> Point {
    Point {
        x: x.into(),
        y: y.into(),
    }
}

impl OutlinePen for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Pen::Move(point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Pen::Line(point(x, y)));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let (to, control) = (point(x, y), point(control_x, control_y));
        let from = self.0.last().map_or(to, |pen| pen.end());
        let handle = |from| Segment::Line { from, to: control }.at(2.0 / 3.0);
        self.0.push(Pen::Curve([handle(from), handle(to), to]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0
            .push(Pen::Curve([point(x1, y1), point(x2, y2), point(x, y)]));
    }

    /// Filling closes each outline.
    fn close(&mut self) {}
}

/// Draws the segments, lifting the pen only where one does not start at the end of the last.
pub(crate) fn pen_strokes(segments: impl Iterator<Item = Segment>) -> impl Iterator<Item = Pen> {
    let mut pen: Option<Point> = None;
    segments.flat_map(move |segment| {
        let start = segment.start();
        let is_joined = pen
            .replace(segment.end())
            .is_some_and(|pen| (pen.x - start.x).abs() + (pen.y - start.y).abs() < 1e-6);
        let pieces = match segment {
            Segment::Line { .. } => 1,
            Segment::Arc { sweep, .. } => (sweep.abs() / FRAC_PI_4).ceil() as u32,
        };
        let strokes = (0..pieces).map(move |piece| match segment {
            Segment::Line { to, .. } => Pen::Line(to),
            Segment::Arc {
                centre,
                radius,
                angle,
                sweep,
            } => {
                let turn = sweep / f64::from(pieces);
                let [first, last] = [piece, piece + 1].map(|piece| angle + turn * f64::from(piece));
                let (from, to) = (centre.towards(first, radius), centre.towards(last, radius));
                let handle = radius * (turn / 4.0).tan() * 4.0 / 3.0;
                Pen::Curve([
                    from.towards(first + FRAC_PI_2, handle),
                    to.towards(last - FRAC_PI_2, handle),
                    to,
                ])
            }
        });
        (!is_joined)
            .then_some(Pen::Move(start))
            .into_iter()
            .chain(strokes)
    })
}

/// Writes the `d` attribute of an SVG path, which a canvas's `Path2D` reads too.
pub(crate) fn write_path_data(
    out: &mut impl Write,
    segments: impl Iterator<Item = Segment>,
) -> io::Result<()> {
    write_pens(out, pen_strokes(segments))
}

pub(crate) fn write_pens(out: &mut impl Write, pens: impl Iterator<Item = Pen>) -> io::Result<()> {
    let mut command = |letter: u8, numbers: &[f64]| {
        numbers.iter().enumerate().try_for_each(|(place, &number)| {
            out.write_all(&[if place == 0 { letter } else { b' ' }])?;
            write_decimal(out, number)
        })
    };
    let mut at = Point { x: 0.0, y: 0.0 };
    for pen in pens {
        match pen {
            Pen::Move(to) => command(b'M', &[to.x, to.y]),
            Pen::Line(to) if to.y == at.y => command(b'H', &[to.x]),
            Pen::Line(to) if to.x == at.x => command(b'V', &[to.y]),
            Pen::Line(to) => command(b'L', &[to.x, to.y]),
            Pen::Curve([one, other, to]) => {
                command(b'C', &[one.x, one.y, other.x, other.y, to.x, to.y])
            }
        }?;
        at = pen.end();
    }
    Ok(())
}

/// The segment made longer at both ends. One of no length becomes a level line.
pub(crate) fn extended(segment: Segment, by: f64) -> Segment {
    match segment {
        Segment::Line { from, to } if from == to => Segment::Line {
            from: Point {
                x: from.x - by,
                ..from
            },
            to: Point { x: to.x + by, ..to },
        },
        Segment::Line { .. } => {
            let share = by / segment.length();
            Segment::Line {
                from: segment.at(-share),
                to: segment.at(1.0 + share),
            }
        }
        Segment::Arc {
            centre,
            radius,
            angle,
            sweep,
        } => {
            let turn = (by / radius).copysign(sweep);
            Segment::Arc {
                centre,
                radius,
                angle: angle - turn,
                sweep: sweep + 2.0 * turn,
            }
        }
    }
}

/// Straight pieces that stray from the segment by no more than `tolerance`.
pub(crate) fn chords(segment: Segment, tolerance: f64) -> impl Iterator<Item = Segment> {
    let pieces = match segment {
        Segment::Line { .. } => 1,
        Segment::Arc { radius, sweep, .. } => {
            (sweep.abs() * (radius / (8.0 * tolerance)).sqrt()).ceil() as u32
        }
    };
    (0..pieces).map(move |piece| {
        let [from, to] =
            [piece, piece + 1].map(|piece| segment.at(f64::from(piece) / f64::from(pieces)));
        Segment::Line { from, to }
    })
}

/// Points on the segment, both ends included, no more than `spacing` apart.
pub(crate) fn dots(segment: Segment, spacing: f64) -> impl Iterator<Item = Point> {
    let gaps = (segment.length() / spacing) as u32 + 1;
    (0..=gaps).map(move |dot| segment.at(f64::from(dot) / f64::from(gaps)))
}
