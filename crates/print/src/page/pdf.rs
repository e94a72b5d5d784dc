//! Pages as a PDF.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use krilla::color::{luma, rgb};
use krilla::geom::PathBuilder;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use treadlight_maze::Point;

use super::label::Label;
use super::surface::Surface;
use crate::Error;
use crate::fonts::File;
use crate::glyph::{EM, Glyph};
use crate::path::Pen;
use crate::style::Colour;
use crate::typeset;

/// A PDF as it is written. It is held in memory until it is finished.
pub(crate) struct Pdf {
    document: krilla::Document,
    /// Each is embedded once.
    fonts: HashMap<File, Font>,
}

impl Pdf {
    pub(crate) fn new(title: &str, author: &str, language: &str) -> Self {
        let mut metadata = Metadata::new()
            .title(title.into())
            .language(language.into())
            .creator("Treadlight".into());
        if !author.is_empty() {
            metadata = metadata.authors(vec![author.into()]);
        }
        let mut document = krilla::Document::new();
        document.set_metadata(metadata);
        Self {
            document,
            fonts: HashMap::new(),
        }
    }

    pub(crate) fn add_page(
        &mut self,
        (width, height): (f64, f64),
        draw: impl FnOnce(&mut dyn Surface) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let size = PageSettings::from_wh(width as f32, height as f32);
        let mut page = self
            .document
            .start_page_with(size.expect("paper has an area"));
        draw(&mut PdfPage {
            surface: page.surface(),
            fonts: &mut self.fonts,
        })
    }

    pub(crate) fn finish(self, mut out: impl Write) -> Result<(), Error> {
        out.write_all(&self.document.finish().map_err(io::Error::other)?)?;
        Ok(out.flush()?)
    }
}

struct PdfPage<'a> {
    surface: krilla::surface::Surface<'a>,
    fonts: &'a mut HashMap<File, Font>,
}

impl PdfPage<'_> {
    fn fill_with(&mut self, colour: Colour) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill {
            paint: paint(colour),
            ..Fill::default()
        }));
    }

    fn draw(&mut self, pens: &[Pen]) {
        // A hundredth of a point is finer than any printer, and keeps the file small.
        let rounded =
            |point: Point| [point.x, point.y].map(|at| (at * 100.0).round() as f32 / 100.0);
        let mut path = PathBuilder::new();
        for &pen in pens {
            match pen {
                Pen::Move(to) => path.move_to(rounded(to)[0], rounded(to)[1]),
                Pen::Line(to) => path.line_to(rounded(to)[0], rounded(to)[1]),
                Pen::Curve(points) => {
                    let [[x1, y1], [x2, y2], [x, y]] = points.map(rounded);
                    path.cubic_to(x1, y1, x2, y2, x, y);
                }
            }
        }
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }
}

impl Surface for PdfPage<'_> {
    fn fill(&mut self, path: &[Pen], colour: Colour) -> io::Result<()> {
        self.fill_with(colour);
        self.draw(path);
        Ok(())
    }

    fn stroke(
        &mut self,
        path: &[Pen],
        colour: Colour,
        width: f64,
        is_round: bool,
    ) -> io::Result<()> {
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke {
            paint: paint(colour),
            width: width as f32,
            line_cap: if is_round {
                LineCap::Round
            } else {
                LineCap::Butt
            },
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        self.draw(path);
        Ok(())
    }

    fn text(&mut self, label: &Label, at: Point) -> Result<(), Error> {
        self.fill_with(Colour([label.grey; 3]));
        let mut x = at.x;
        let text = &label.line.text;
        for run in label
            .line
            .glyphs
            .chunk_by(|one, next| one.0.file == next.0.file)
        {
            let placed = |(glyph, bytes): &(Glyph, Range<usize>)| {
                let [advance, right, up] =
                    [glyph.advance, glyph.offset.0, glyph.offset.1].map(|it| it / EM as f32);
                KrillaGlyph::new(
                    GlyphId::new(glyph.id.to_u32()),
                    advance,
                    right,
                    up,
                    0.0,
                    bytes.clone(),
                    None,
                )
            };
            let (glyphs, first) = (Vec::from_iter(run.iter().map(placed)), run[0].0);
            let embed = || Font::new(first.data.into(), 0).expect("the glyphs came from it");
            let font = self.fonts.entry(first.file).or_insert_with(embed).clone();
            let start = krilla::geom::Point::from_xy(x as f32, at.y as f32);
            (self.surface).draw_glyphs(start, &glyphs, font, text, label.size as f32, false);
            x += label.size * typeset::width(run);
        }
        Ok(())
    }
}

/// Black and greys are given as such, so that a colour printer does not mix them from three inks.
fn paint(colour: Colour) -> Paint {
    match colour.0 {
        [red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}
