//! Some rows of a picture, one byte a pixel.
//!
//! A general rasteriser works in four bytes a pixel and outlines every stroke first, which costs
//! many times more than a maze's short lines need.

use std::{io, ops::Range};

use treadlight_maze::{Point, Segment};

use super::frame::Frame;
use crate::figure::{Canvas, FAINT, Ink, Mark, SHADE, Stroke};
use crate::path::{chords, extended};
use crate::style::Style;

/// A pixel is an index into the palette: two bits of ink, one for lying on a halo, and five for
/// how much of it the ink covers.
const INK_SHIFT: u8 = 6;
const HALO: u8 = 1 << 5;
const COVERED: u8 = HALO - 1;

/// How far, in pixels, a curve may be drawn from where it is.
pub(super) const TOLERANCE: f64 = 0.05;
/// Up to this width in pixels, nobody can tell a square end from a round one.
const THIN: f64 = 4.0;

/// Red, green, blue and opacity for each value of a pixel.
pub(super) fn palette(style: Style) -> Vec<[u8; 4]> {
    let inks = [Ink::Wall(style.colour), Ink::Trail, Ink::Start, Ink::Goal];
    let colour = |index: u8| {
        let [red, green, blue] = inks[usize::from(index >> INK_SHIFT)].colour().0;
        let ink = [red, green, blue, 0xff];
        let paper = match (index & HALO != 0, Ink::Halo.colour().0) {
            (true, [red, green, blue]) => [red, green, blue, 0xff],
            _ if style.is_transparent => [red, green, blue, 0],
            _ => [0xff; 4],
        };
        let (cover, full) = (u32::from(index & COVERED), u32::from(COVERED));
        [0, 1, 2, 3].map(|channel| {
            ((u32::from(ink[channel]) * cover + u32::from(paper[channel]) * (full - cover)) / full)
                as u8
        })
    };
    (0..=u8::MAX).map(colour).collect()
}

/// A pixel that lies wholly under an ink.
fn solid(ink: Ink) -> u8 {
    match ink {
        Ink::Wall(_) | Ink::Label(_) => COVERED,
        Ink::Shade(_) => (SHADE * f64::from(COVERED)) as u8,
        Ink::Faint(_) => (FAINT * f64::from(COVERED)) as u8,
        Ink::Trail => 1 << INK_SHIFT | COVERED,
        Ink::Start => 2 << INK_SHIFT | COVERED,
        Ink::Goal => 3 << INK_SHIFT | COVERED,
        Ink::Halo => HALO,
    }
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

    /// The quick way to draw a line with square ends that is level or upright.
    fn bar(&mut self, ends: [Point; 2], width: f64, ink: Ink) {
        let (columns, rows) = self.window(ends, width / 2.0);
        for y in rows {
            self.row(y)[columns.clone()].fill(solid(ink));
        }
    }

    /// Fills closed loops a row at a time. Their edges are faint or lie under walls, so they need no
    /// smoothing.
    fn area(&mut self, loops: &[Segment], ink: Ink) {
        let mut crossings = vec![Vec::new(); self.rows.len()];
        for &line in loops {
            let ends @ [from, to] = self.ends(line);
            for y in self.window(ends, 0.0).1 {
                let x = from.x + (y as f64 + 0.5 - from.y) / (to.y - from.y) * (to.x - from.x);
                crossings[y - self.rows.start].push(((x + 0.5) as usize).min(self.frame.width));
            }
        }
        for (y, mut row) in self.rows.clone().zip(crossings) {
            row.sort_unstable();
            for pair in row.chunks_exact(2) {
                self.row(y)[pair[0]..pair[1]].fill(solid(ink));
            }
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
                    *pixel = solid(ink) & !COVERED | *pixel & HALO | cover;
                }
            }
        }
    }
}

impl Canvas for Strip {
    fn stroke(
        &mut self,
        segments: impl Iterator<Item = Segment>,
        stroke: Stroke,
    ) -> io::Result<()> {
        let (ink, mut width) = (stroke.ink, (stroke.width * self.frame.cell).max(1.0));
        if self.is_square {
            let is_flat = stroke.overshoot.is_some();
            width = if is_flat || width <= THIN {
                width.ceil()
            } else {
                2.0 * (width / 2.0).round()
            };
            if is_flat || width <= THIN {
                segments.for_each(|line| self.bar(self.ends(line), width, ink));
                return Ok(());
            }
        }
        for segment in segments.map(|segment| stroke.extend(segment)) {
            for line in chords(segment, TOLERANCE / self.frame.cell) {
                if stroke.overshoot.is_some() {
                    // The chords of an arc overlap, so that no seam shows between them.
                    let overlap = f64::from(u8::from(matches!(segment, Segment::Arc { .. })));
                    let ends = self.ends(extended(line, overlap / self.frame.cell));
                    self.shade(
                        self.window(ends, width / 2.0 + 1.0),
                        ink,
                        depth_in_bar(ends, width),
                    );
                } else {
                    let ends = self.ends(line);
                    let distance = distance_from(ends);
                    self.shade(self.window(ends, width / 2.0 + 0.5), ink, |x, y| {
                        width / 2.0 - distance(x, y)
                    });
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self, mark: &Mark, ink: Ink) -> io::Result<()> {
        if let Mark::Area(loops) = mark {
            self.area(loops, ink);
            return Ok(());
        }
        if let Mark::Disc { centre, radius } = *mark {
            let (centre, radius) = (self.pixel(centre), radius * self.frame.cell);
            self.shade(self.window([centre; 2], radius + 0.5), ink, |x, y| {
                radius - ((x - centre.x).powi(2) + (y - centre.y).powi(2)).sqrt()
            });
            return Ok(());
        }
        let sides: Vec<_> = mark
            .outline()
            .into_iter()
            .map(|side| self.ends(side))
            .collect();
        let corner = |pick: fn(f64, f64) -> f64| {
            sides.iter().fold(sides[0][0], |corner, [from, _]| Point {
                x: pick(corner.x, from.x),
                y: pick(corner.y, from.y),
            })
        };
        let window = self.window([corner(f64::min), corner(f64::max)], 1.0);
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

/// How far a point lies inside a line with flat ends.
fn depth_in_bar([from, to]: [Point; 2], width: f64) -> impl Fn(f64, f64) -> f64 {
    let length = (to.x - from.x).hypot(to.y - from.y);
    let (run, rise) = ((to.x - from.x) / length, (to.y - from.y) / length);
    move |x, y| {
        let (x, y) = (x - from.x, y - from.y);
        let (along, aside) = (x * run + y * rise, x * rise - y * run);
        (width / 2.0 - aside.abs()).min(along).min(length - along)
    }
}
