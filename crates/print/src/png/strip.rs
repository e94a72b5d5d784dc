//! Some rows of a picture, one byte a pixel.
//!
//! A general rasteriser works in four bytes a pixel and outlines every stroke first, which costs
//! many times more than a maze's short lines need.

use std::{io, ops::Range};

use treadlight_maze::{Point, Segment};

use super::Frame;
use crate::figure::{Canvas, Ink, Mark};
use crate::path::chords;

/// A pixel is an index into the palette: two bits of ink, one for lying on a halo, and five for
/// how much of it the ink covers.
const INK_SHIFT: u8 = 6;
const HALO: u8 = 1 << 5;
const COVERED: u8 = HALO - 1;
const INKS: [Ink; 4] = [Ink::Wall, Ink::Trail, Ink::Start, Ink::Goal];

/// How far, in pixels, a curve may be drawn from where it is.
pub(super) const TOLERANCE: f64 = 0.05;
/// Up to this width in pixels, nobody can tell a square end from a round one.
const THIN: f64 = 4.0;

pub(super) fn palette() -> Vec<u8> {
    let colour = |index: u8| {
        let paper = if index & HALO == 0 {
            [0xff; 3]
        } else {
            Ink::Halo.rgb()
        };
        let ink = INKS[usize::from(index >> INK_SHIFT)].rgb();
        let (cover, full) = (u32::from(index & COVERED), u32::from(COVERED));
        [0, 1, 2].map(|channel| {
            ((u32::from(ink[channel]) * cover + u32::from(paper[channel]) * (full - cover)) / full)
                as u8
        })
    };
    (0..=u8::MAX).flat_map(colour).collect()
}

pub(super) struct Strip {
    frame: Frame,
    /// Whether all lines are level or upright, and so can be kept sharp.
    is_square: bool,
    rows: Range<usize>,
    pixels: Vec<u8>,
}

impl Strip {
    pub(super) fn new(frame: Frame, is_square: bool) -> Self {
        Self {
            frame,
            is_square,
            rows: 0..0,
            pixels: Vec::new(),
        }
    }

    /// Becomes those rows of the picture, blank.
    pub(super) fn move_to(&mut self, rows: Range<usize>) {
        self.pixels.clear();
        self.pixels.resize(rows.len() * self.frame.width, 0);
        self.rows = rows;
    }

    pub(super) fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    fn pixel(&self, point: Point) -> Point {
        let Frame { cell, margin, .. } = self.frame;
        Point {
            x: margin + point.x * cell,
            y: margin + point.y * cell,
        }
    }

    /// The ends of a line, in pixels.
    fn ends(&self, line: Segment) -> [Point; 2] {
        [self.pixel(line.start()), self.pixel(line.end())]
    }

    /// The columns, and this strip's rows, of the box round two points and `reach` more.
    fn window(&self, [one, other]: [Point; 2], reach: f64) -> (Range<usize>, Range<usize>) {
        let span = |one: f64, other: f64, within: Range<usize>| {
            let (least, most) = if one < other {
                (one, other)
            } else {
                (other, one)
            };
            let nearest = |edge: f64| {
                ((edge + 0.5) as i32).clamp(within.start as i32, within.end as i32) as usize
            };
            nearest(least - reach)..nearest(most + reach)
        };
        (
            span(one.x, other.x, 0..self.frame.width),
            span(one.y, other.y, self.rows.clone()),
        )
    }

    fn row(&mut self, y: usize) -> &mut [u8] {
        &mut self.pixels[(y - self.rows.start) * self.frame.width..][..self.frame.width]
    }

    /// The quick way to draw a thin line that is level or upright.
    fn bar(&mut self, ends: [Point; 2], width: f64, ink: Ink) {
        let (columns, rows) = self.window(ends, width / 2.0);
        for y in rows {
            self.row(y)[columns.clone()].fill((ink as u8) << INK_SHIFT | COVERED);
        }
    }

    /// Inks each pixel by how far `depth` says that its centre lies inside a shape.
    fn shade(
        &mut self,
        (columns, rows): (Range<usize>, Range<usize>),
        ink: Ink,
        depth: impl Fn(f64, f64) -> f64,
    ) {
        for y in rows {
            for (pixel, x) in self.row(y)[columns.clone()]
                .iter_mut()
                .zip(columns.start as i32..)
            {
                let cover = ((depth(f64::from(x) + 0.5, y as f64 + 0.5) + 0.5).clamp(0.0, 1.0)
                    * f64::from(COVERED)
                    + 0.5) as u8;
                if ink == Ink::Halo {
                    *pixel |= HALO * u8::from(cover > COVERED / 2);
                } else if cover > 0 && cover >= *pixel & COVERED {
                    *pixel = (ink as u8) << INK_SHIFT | *pixel & HALO | cover;
                }
            }
        }
    }
}

impl Canvas for Strip {
    fn stroke(
        &mut self,
        segments: impl Iterator<Item = Segment>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()> {
        let mut width = (width * self.frame.cell).max(1.0);
        if self.is_square {
            width = if width <= THIN {
                width.ceil()
            } else {
                2.0 * (width / 2.0).round()
            };
        }
        if self.is_square && width <= THIN {
            segments.for_each(|line| self.bar(self.ends(line), width, ink));
            return Ok(());
        }
        for segment in segments {
            for line in chords(segment, TOLERANCE / self.frame.cell) {
                let ends = self.ends(line);
                let distance = distance_from(ends);
                self.shade(self.window(ends, width / 2.0 + 0.5), ink, |x, y| {
                    width / 2.0 - distance(x, y)
                });
            }
        }
        Ok(())
    }

    fn fill(&mut self, mark: Mark, ink: Ink) -> io::Result<()> {
        let (centre, radius) = (self.pixel(mark.centre), mark.radius * self.frame.cell);
        let window = self.window([centre; 2], radius + 0.5);
        if !mark.is_star {
            self.shade(window, ink, |x, y| {
                radius - ((x - centre.x).powi(2) + (y - centre.y).powi(2)).sqrt()
            });
            return Ok(());
        }
        let sides: Vec<_> = mark.outline().map(|side| self.ends(side)).collect();
        self.shade(window, ink, |x, y| {
            let nearest = sides
                .iter()
                .map(|&side| distance_from(side)(x, y))
                .fold(f64::MAX, f64::min);
            let crossed = sides.iter().filter(|[from, to]| {
                (from.y > y) != (to.y > y)
                    && x < from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x)
            });
            if crossed.count() % 2 == 1 {
                nearest
            } else {
                -nearest
            }
        });
        Ok(())
    }
}

fn distance_from([from, to]: [Point; 2]) -> impl Fn(f64, f64) -> f64 {
    let (run, rise) = (to.x - from.x, to.y - from.y);
    let per_square = 1.0 / (run * run + rise * rise).max(1e-12);
    move |x, y| {
        let (x, y) = (x - from.x, y - from.y);
        let share = ((x * run + y * rise) * per_square).clamp(0.0, 1.0);
        ((x - share * run).powi(2) + (y - share * rise).powi(2)).sqrt()
    }
}
