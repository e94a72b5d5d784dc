//! Draws mazes, marks and text on a page, whatever its format.

use std::io;

use treadlight_maze::{Point, Segment};

use super::label::Label;
use super::surface::Surface;
use crate::Error;
use crate::figure::{Canvas, Ink, Mark, Stroke};
use crate::path::{Pen, pen_strokes};
use crate::style::Colour;

/// Viewers slow down on very long paths.
const SEGMENTS_A_PATH: usize = 2000;
/// Print-on-demand guides ask for no thinner line, in points.
const THINNEST_IN_A_BOOK: f64 = 0.75;
/// Dark enough to survive a copier, and light enough to draw on.
const TINT: Colour = Colour([0xff, 0xdf, 0x85]);
const GREY_TINT: Colour = Colour([0xdc; 3]);

/// A maze's top left and the size of its cells.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) cell: f64,
}

impl Place {
    pub(crate) const IN_POINTS: Self = Self {
        left: 0.0,
        top: 0.0,
        cell: 1.0,
    };

    pub(crate) fn on_page(self, point: Point) -> Point {
        Point {
            x: self.left + point.x * self.cell,
            y: self.top + point.y * self.cell,
        }
    }
}

/// Which point of a line of text is placed.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub(crate) struct Sheet<'a> {
    pub(crate) surface: &'a mut dyn Surface,
    /// Where lines and marks are measured from. Text is always placed in points.
    pub(crate) place: Place,
    /// A book is printed in black ink alone.
    pub(crate) is_book: bool,
    pub(crate) is_answers: bool,
}

impl Sheet<'_> {
    /// Draws along the baseline `y`.
    pub(crate) fn write(
        &mut self,
        label: &Label,
        align: Align,
        x: f64,
        y: f64,
    ) -> Result<(), Error> {
        let x = match align {
            Align::Left => x,
            Align::Centre => x - label.width() / 2.0,
            Align::Right => x - label.width(),
        };
        self.surface.text(label, Point { x, y })
    }

    /// Draws lines one under another, the last along the baseline `y`.
    pub(crate) fn write_above(
        &mut self,
        lines: &[Label],
        align: Align,
        x: f64,
        y: f64,
    ) -> Result<(), Error> {
        let rises = (0..lines.len()).rev();
        (lines.iter().zip(rises)).try_for_each(|(line, rise)| {
            self.write(line, align, x, y - rise as f64 * line.height())
        })
    }

    /// Draws a thin, level line.
    pub(crate) fn rule(&mut self, from: f64, to: f64, y: f64) -> io::Result<()> {
        let path = [
            Pen::Move(Point { x: from, y }),
            Pen::Line(Point { x: to, y }),
        ];
        (self.surface).stroke(&path, Colour::default(), THINNEST_IN_A_BOOK, false)
    }

    /// Fills all the marks at once, so that no seam shows where they touch.
    pub(crate) fn tint(&mut self, marks: impl Iterator<Item = Mark>) -> io::Result<()> {
        let path: Vec<_> = marks
            .flat_map(|mark| self.path(mark.outline().into_iter()))
            .collect();
        self.surface
            .fill(&path, if self.is_book { GREY_TINT } else { TINT })
    }

    fn path(&self, segments: impl Iterator<Item = Segment>) -> Vec<Pen> {
        (pen_strokes(segments).map(|pen| pen.map(|point| self.place.on_page(point)))).collect()
    }

    fn colour(&self, ink: Ink) -> Colour {
        if self.is_book {
            ink.grey(self.is_answers)
        } else {
            ink.colour()
        }
    }
}

impl Canvas for Sheet<'_> {
    fn stroke(
        &mut self,
        segments: impl Iterator<Item = Segment>,
        stroke: Stroke,
    ) -> io::Result<()> {
        let thinnest = if self.is_book {
            THINNEST_IN_A_BOOK
        } else {
            0.0
        };
        let (colour, width) = (
            self.colour(stroke.ink),
            thinnest.max(stroke.width * self.place.cell),
        );
        let mut segments = segments.map(|segment| stroke.extend(segment)).peekable();
        while segments.peek().is_some() {
            let path = self.path(segments.by_ref().take(SEGMENTS_A_PATH));
            (self.surface).stroke(&path, colour, width, stroke.overshoot.is_none())?;
        }
        Ok(())
    }

    fn fill(&mut self, mark: &Mark, ink: Ink) -> io::Result<()> {
        let path = self.path(mark.outline().into_iter());
        self.surface.fill(&path, self.colour(ink))
    }

    fn points_a_cell(&self) -> Option<f64> {
        Some(self.place.cell)
    }
}
