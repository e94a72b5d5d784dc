//! Fills glyphs, in whole numbers only, so that a word is the same maze on every platform.

use std::ops::Range;

use skrifa::outline::OutlinePen;

use crate::Error;
use crate::fonts::File;
use crate::glyph::{self, Glyph};

/// Font units to a square of the mask.
pub(super) const UNITS_A_SQUARE: i32 = 2;
pub(crate) const SQUARES_AN_EM: i32 = glyph::EM / UNITS_A_SQUARE;
/// Outlines are held in parts of a font unit, so that curves stay smooth.
const FINE: i32 = 16;
const SQUARE: i32 = UNITS_A_SQUARE * FINE;
const CHORDS_A_CURVE: i32 = 8;

/// Squares in one row, counted from the glyph's origin with y pointing down.
pub(crate) struct Span {
    pub(crate) y: i32,
    pub(crate) columns: Range<i32>,
}

/// The squares that the glyph covers once it is made `weight` squares bolder all round.
pub(crate) fn fill(glyph: Glyph, weight: i32) -> Result<Vec<Span>, Error> {
    let mut outline = Outline::default();
    glyph.trace(&mut outline)?;
    let spread = |Span { y, columns }: Span| {
        (-weight..=weight).map(move |rise| {
            let reach = (weight * (weight + 1) - rise * rise).isqrt();
            Span {
                y: y + rise,
                columns: columns.start - reach..columns.end + reach,
            }
        })
    };
    Ok(outline.inside().flat_map(spread).collect())
}

/// The squares of shaped glyphs, which are given from the left.
pub(crate) fn fill_shaped(glyphs: impl IntoIterator<Item = Glyph>) -> Result<Vec<Span>, Error> {
    let (mut spans, mut left) = (Vec::new(), 0.0);
    for glyph in glyphs {
        // The serif fonts have hairlines, and more would close their loops.
        let weight = match glyph.file {
            File::Arabic | File::Devanagari => 1,
            _ => 2,
        };
        let (right, up) = (
            in_squares(left + glyph.offset.0),
            in_squares(glyph.offset.1),
        );
        let placed = |Span { y, columns }| Span {
            y: y - up,
            columns: columns.start + right..columns.end + right,
        };
        spans.extend(fill(glyph, weight)?.into_iter().map(placed));
        left += glyph.advance;
    }
    Ok(spans)
}

pub(super) fn in_squares(units: f32) -> i32 {
    (units / UNITS_A_SQUARE as f32).round() as i32
}

type Corner = (i32, i32);

#[derive(Default)]
pub(super) struct Outline {
    edges: Vec<[Corner; 2]>,
    first: Corner,
    pen: Corner,
}

impl Outline {
    /// Makes it `times` smaller, for a font with finer units.
    pub(super) fn shrink(&mut self, times: i32) {
        for (x, y) in self.edges.as_flattened_mut() {
            (*x, *y) = (x.div_euclid(times), y.div_euclid(times));
        }
    }

    /// The squares that it covers.
    pub(super) fn inside(&self) -> impl Iterator<Item = Span> {
        let rows = self.edges.iter().map(|[(_, y), _]| y.div_euclid(SQUARE));
        let rows = rows.clone().min().unwrap_or(0)..=rows.max().unwrap_or(0);
        rows.flat_map(|y| self.spans(y))
    }

    fn edge_to(&mut self, to: Corner) {
        self.edges.push([self.pen, to]);
        self.pen = to;
    }

    /// Follows a Bézier curve, by de Casteljau's steps.
    fn curve(&mut self, controls: &[Corner]) {
        let start = self.pen;
        for chord in 1..=CHORDS_A_CURVE {
            let between = |from: i32, to: i32| from + (to - from) * chord / CHORDS_A_CURVE;
            let mut points = [&[start], controls].concat();
            while points.len() > 1 {
                points = points
                    .windows(2)
                    .map(|pair| (between(pair[0].0, pair[1].0), between(pair[0].1, pair[1].1)))
                    .collect();
            }
            self.edge_to(points[0]);
        }
    }

    /// Where the middle of a row lies inside, by the non-zero winding rule.
    fn spans(&self, y: i32) -> Vec<Span> {
        let level = y * SQUARE + SQUARE / 2;
        let mut crossings: Vec<_> = (self.edges.iter())
            .filter(|[from, to]| (from.1 > level) != (to.1 > level))
            .map(|[from, to]| {
                (
                    from.0 + (to.0 - from.0) * (level - from.1) / (to.1 - from.1),
                    (to.1 - from.1).signum(),
                )
            })
            .collect();
        crossings.sort_unstable();
        let column = |x: i32| (x + SQUARE / 2).div_euclid(SQUARE);
        let mut winding = 0;
        let inside = crossings.windows(2).filter(|pair| {
            winding += pair[0].1;
            winding != 0
        });
        inside
            .map(|pair| Span {
                y,
                columns: column(pair[0].0)..column(pair[1].0),
            })
            .collect()
    }
}

/// Unscaled outlines lie on whole and half units, so this is exact.
fn corner(x: f32, y: f32) -> Corner {
    ((x * FINE as f32) as i32, -(y * FINE as f32) as i32)
}

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.first = corner(x, y);
        self.pen = self.first;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.edge_to(corner(x, y));
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.curve(&[corner(x0, y0), corner(x, y)]);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[corner(x0, y0), corner(x1, y1), corner(x, y)]);
    }

    fn close(&mut self) {
        self.edge_to(self.first);
    }
}
