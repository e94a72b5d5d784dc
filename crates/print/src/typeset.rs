//! Sets a line of text in whichever fonts have its characters.

use skrifa::outline::OutlinePen;
use treadlight_maze::Point;
use unicode_segmentation::UnicodeSegmentation;

pub use crate::glyph::tidy;
use crate::glyph::{self, EM, Glyph};
use crate::path::{GlyphPath, write_pens};
use crate::{Error, Fonts};

/// Checks that a heading can be printed.
pub fn check(text: &str, fonts: &Fonts) -> Result<(), Error> {
    Line::new(text, Weight::Regular, fonts).map(drop)
}

/// Bold text as the `d` of an SVG path, so that it looks the same without the fonts. It is `size`
/// high, and centred on the origin.
pub fn outline(text: &str, size: f64, fonts: &Fonts) -> Result<String, Error> {
    const HALF_A_DIGIT: f64 = 0.355;
    let (line, mut glyphs) = (Line::new(text, Weight::Bold, fonts)?, GlyphPath::default());
    line.trace(&mut glyphs)?;
    let path = glyphs.placed(|point| Point {
        x: size * (point.x - line.width() / 2.0),
        y: size * (HALF_A_DIGIT - point.y),
    });
    let mut data = Vec::new();
    write_pens(&mut data, path.into_iter())?;
    Ok(String::from_utf8(data).expect("path data is ASCII"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    /// East Asian text has no bold, and stays regular.
    Bold,
}

#[derive(Clone)]
pub(crate) struct Line(pub(crate) Vec<Glyph>);

impl Line {
    pub(crate) fn new(text: &str, weight: Weight, fonts: &Fonts) -> Result<Self, Error> {
        let files = match weight {
            Weight::Regular => glyph::REGULAR,
            Weight::Bold => glyph::BOLD,
        };
        let mut glyphs = Vec::new();
        for grapheme in text.graphemes(true) {
            let letters = grapheme.chars().map(|it| fonts.glyph(it, files));
            glyphs.extend(match letters.collect::<Result<Vec<_>, _>>() {
                Err(error @ Error::MissingGlyph { .. }) => fonts.emoji(grapheme)?.ok_or(error)?,
                letters => letters?,
            });
        }
        Ok(Self(glyphs))
    }

    /// In ems.
    pub(crate) fn width(&self) -> f64 {
        width(&self.0)
    }

    /// Traces its outlines in ems from x = 0, with y pointing up from the baseline.
    pub(crate) fn trace(&self, pen: &mut impl OutlinePen) -> Result<(), Error> {
        let mut pen = InEms { pen, left: 0.0 };
        for glyph in &self.0 {
            glyph.trace(&mut pen)?;
            pen.left += glyph.advance;
        }
        Ok(())
    }
}

pub(crate) fn width(glyphs: &[Glyph]) -> f64 {
    glyphs
        .iter()
        .map(|glyph| f64::from(glyph.advance))
        .sum::<f64>()
        / f64::from(EM)
}

struct InEms<'a, P> {
    pen: &'a mut P,
    left: f32,
}

impl<P> InEms<'_, P> {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        ((self.left + x) / EM as f32, y / EM as f32)
    }
}

impl<P: OutlinePen> OutlinePen for InEms<'_, P> {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.pen.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.pen.line_to(x, y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        let [(x0, y0), (x, y)] = [self.place(x0, y0), self.place(x, y)];
        self.pen.quad_to(x0, y0, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let [(x0, y0), (x1, y1), (x, y)] =
            [self.place(x0, y0), self.place(x1, y1), self.place(x, y)];
        self.pen.curve_to(x0, y0, x1, y1, x, y);
    }

    fn close(&mut self) {
        self.pen.close();
    }
}
