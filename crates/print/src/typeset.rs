//! Sets a line of text in whichever fonts have its characters.

use std::ops::Range;

use skrifa::outline::OutlinePen;
use treadlight_maze::Point;

pub use crate::glyph::tidy;
use crate::glyph::{self, EM, Glyph};
use crate::path::{GlyphPath, write_pens};
use crate::{Error, Fonts, shaping};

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
pub(crate) struct Line {
    pub(crate) text: String,
    /// From the left, each with the bytes of the text that it stands for.
    pub(crate) glyphs: Vec<(Glyph, Range<usize>)>,
}

impl Line {
    pub(crate) fn new(text: &str, weight: Weight, fonts: &Fonts) -> Result<Self, Error> {
        let files = match weight {
            Weight::Regular => glyph::REGULAR,
            Weight::Bold => glyph::BOLD,
        };
        let (pieces, mut glyphs) = (shaping::pieces(text), Vec::new());
        for index in shaping::from_the_left(&pieces, 0..pieces.len()) {
            let piece = &pieces[index];
            if let Some(file) = piece.script {
                glyphs.extend(shaping::shape(piece, file, fonts)?);
                continue;
            }
            let letters = piece.mirrored().chars().map(|it| fonts.glyph(it, files));
            let found = match letters.collect::<Result<Vec<_>, _>>() {
                Err(error @ Error::MissingGlyph { .. }) => fonts.emoji(piece.text)?.ok_or(error)?,
                letters => letters?,
            };
            let bytes = piece.start..piece.start + piece.text.len();
            glyphs.extend(found.into_iter().map(|glyph| (glyph, bytes.clone())));
        }
        Ok(Self {
            text: text.into(),
            glyphs,
        })
    }

    /// In ems.
    pub(crate) fn width(&self) -> f64 {
        width(&self.glyphs)
    }

    /// Traces its outlines in ems from x = 0, with y pointing up from the baseline.
    pub(crate) fn trace(&self, pen: &mut impl OutlinePen) -> Result<(), Error> {
        let mut left = 0.0;
        for (glyph, _) in &self.glyphs {
            let origin = (left + glyph.offset.0, glyph.offset.1);
            glyph.trace(&mut InEms { pen, origin })?;
            left += glyph.advance;
        }
        Ok(())
    }
}

pub(crate) fn width(glyphs: &[(Glyph, Range<usize>)]) -> f64 {
    glyphs
        .iter()
        .map(|(glyph, _)| f64::from(glyph.advance))
        .sum::<f64>()
        / f64::from(EM)
}

struct InEms<'a, P> {
    pen: &'a mut P,
    origin: (f32, f32),
}

impl<P> InEms<'_, P> {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (
            (self.origin.0 + x) / EM as f32,
            (self.origin.1 + y) / EM as f32,
        )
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shaped_text_is_as_wide_as_chromium_sets_it_in_the_same_fonts() {
        for (text, ems) in [
            ("ليلى", 1.669),
            ("عبد الرحمن (3) Mia", 7.831),
            ("مُحَمَّد لا", 3.103),
            ("علی\u{200c}رضا", 3.100),
            ("שָׂרָה כהן 2", 4.323),
            ("น้ำฝน ปิ่น", 3.973),
            ("लक्ष्मी किर्ति", 4.074),
            ("সৌম্য অনির্বাণ", 5.072),
            ("கோபி ஸ்ரீ", 5.046),
        ] {
            let line = Line::new(&tidy(text), Weight::Bold, &Fonts::embedded()).unwrap();
            assert!(
                (line.width() - ems).abs() < 0.01,
                "{text}: {}",
                line.width()
            );
        }
    }
}
