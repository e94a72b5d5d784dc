//! One page as SVG. Text becomes outlines, so it looks the same without the fonts.

use std::io::{self, Write};

use treadlight_maze::Point;

use super::label::Label;
use super::surface::Surface;
use crate::Error;
use crate::path::{GlyphPath, Pen, write_pens};
use crate::style::Colour;

pub(crate) fn write(
    (width, height): (f64, f64),
    mut out: impl Write,
    draw: impl FnOnce(&mut dyn Surface) -> Result<(), Error>,
) -> Result<(), Error> {
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2}pt" height="{height:.2}pt" viewBox="0 0 {width:.2} {height:.2}" stroke-linejoin="round"><rect width="100%" height="100%" fill="#fff"/>"##
    )?;
    draw(&mut SvgPage(&mut out))?;
    Ok(writeln!(out, "</svg>")?)
}

struct SvgPage<W>(W);

impl<W: Write> SvgPage<W> {
    fn path(&mut self, attributes: &str, path: &[Pen]) -> io::Result<()> {
        write!(self.0, r#"<path {attributes} d=""#)?;
        write_pens(&mut self.0, path.iter().copied())?;
        writeln!(self.0, r#""/>"#)
    }
}

impl<W: Write> Surface for SvgPage<W> {
    fn fill(&mut self, path: &[Pen], colour: Colour) -> io::Result<()> {
        self.path(&format!(r#"fill="{colour}""#), path)
    }

    fn stroke(
        &mut self,
        path: &[Pen],
        colour: Colour,
        width: f64,
        is_round: bool,
    ) -> io::Result<()> {
        let cap = if is_round { "round" } else { "butt" };
        let attributes = format!(
            r#"fill="none" stroke="{colour}" stroke-width="{width:.3}" stroke-linecap="{cap}""#
        );
        self.path(&attributes, path)
    }

    fn text(&mut self, label: &Label, at: Point) -> Result<(), Error> {
        let mut glyphs = GlyphPath::default();
        label.line.trace(&mut glyphs)?;
        let path = glyphs.placed(|point| Point {
            x: at.x + label.size * point.x,
            y: at.y - label.size * point.y,
        });
        Ok(self.fill(&path, Colour([label.grey; 3]))?)
    }
}
