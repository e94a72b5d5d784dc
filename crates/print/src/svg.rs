//! SVG, measured in cells.

use std::io::{self, Write};

use treadlight_maze::{Point, Segment};

use crate::Drawing;
use crate::figure::{self, Canvas, Ink, Mark};
use crate::number::write_decimal;
use crate::path::{Pen, pen_strokes};

/// XML parsers refuse very long attributes, so a large maze is split into several paths.
const SEGMENTS_A_PATH: usize = 10_000;

pub(crate) fn write(
    drawing: &Drawing,
    cell_size: Option<u32>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (maze, margin) = (drawing.maze, figure::margin(drawing.maze));
    let [width, height] =
        <[f64; 2]>::from(maze.bounds()).map(|side| (100.0 * (side + 2.0 * margin)).round() / 100.0);
    let scale = cell_size.map_or((800.0 / width.max(height)).ceil().max(10.0), f64::from);
    let area = format!(r#"x="-{margin}" y="-{margin}" width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="-{margin} -{margin} {width} {height}" role="img" stroke-linecap="round" stroke-linejoin="round">"#,
        width * scale,
        height * scale,
    )?;
    writeln!(
        out,
        "<title>Maze</title>\n<desc>Walk from the disc to the star. Seed {}.</desc>",
        maze.seed()
    )?;
    writeln!(out, r##"<rect {area} fill="#fff"/>"##)?;
    figure::paint(
        &mut Svg(&mut *out),
        maze,
        maze.walls(),
        maze.trail(&drawing.route()),
    )?;
    writeln!(out, "</svg>")
}

struct Svg<W>(W);

impl<W: Write> Svg<W> {
    fn path(&mut self, style: &str, segments: impl Iterator<Item = Segment>) -> io::Result<()> {
        write!(self.0, r#"<path {style} d=""#)?;
        let mut at = Point { x: 0.0, y: 0.0 };
        for pen in pen_strokes(segments) {
            match pen {
                Pen::Move(to) => self.command(b'M', &[to.x, to.y]),
                Pen::Line(to) if to.y == at.y => self.command(b'H', &[to.x]),
                Pen::Line(to) if to.x == at.x => self.command(b'V', &[to.y]),
                Pen::Line(to) => self.command(b'L', &[to.x, to.y]),
                Pen::Curve([one, other, to]) => {
                    self.command(b'C', &[one.x, one.y, other.x, other.y, to.x, to.y])
                }
            }?;
            let (Pen::Move(end) | Pen::Line(end) | Pen::Curve([_, _, end])) = pen;
            at = end;
        }
        writeln!(self.0, r#""/>"#)
    }

    fn command(&mut self, letter: u8, numbers: &[f64]) -> io::Result<()> {
        numbers.iter().enumerate().try_for_each(|(place, &number)| {
            self.0
                .write_all(&[if place == 0 { letter } else { b' ' }])?;
            write_decimal(&mut self.0, number)
        })
    }
}

impl<W: Write> Canvas for Svg<W> {
    fn stroke(
        &mut self,
        segments: impl Iterator<Item = Segment>,
        width: f64,
        ink: Ink,
    ) -> io::Result<()> {
        let style = format!(
            r#"class="{}" fill="none" stroke="{}" stroke-width="{width}""#,
            class(ink),
            colour(ink)
        );
        let mut segments = segments.peekable();
        while segments.peek().is_some() {
            self.path(&style, segments.by_ref().take(SEGMENTS_A_PATH))?;
        }
        Ok(())
    }

    fn fill(&mut self, mark: Mark, ink: Ink) -> io::Result<()> {
        self.path(
            &format!(r#"class="{}" fill="{}""#, class(ink), colour(ink)),
            mark.outline(),
        )
    }
}

fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::Wall => "walls",
        Ink::Trail => "solution",
        Ink::Start => "start",
        Ink::Goal => "goal",
        Ink::Halo => "halo",
    }
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
