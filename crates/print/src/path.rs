//! Turns walls and trails into what each kind of output can draw.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use treadlight_maze::{Point, Segment};

/// A command in an SVG or PDF path.
#[derive(Clone, Copy)]
pub(crate) enum Pen {
    Move(Point),
    Line(Point),
    /// Two control points and an end.
    Curve([Point; 3]),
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
