//! SVG, measured in cells.

use std::io::{self, Write};

use treadlight_maze::Segment;

use crate::figure::{self, Canvas, Figure, Ink, Mark, Stroke};
use crate::path::write_path_data;

/// XML parsers refuse very long attributes, so a large maze is split into several paths.
const SEGMENTS_A_PATH: usize = 10_000;

pub(crate) fn write(
    figure: &Figure,
    cell_size: Option<u32>,
    cell_mm: Option<f64>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (maze, margin) = (
        figure.maze,
        figure::margin(&figure.maze.summary(), figure.style),
    );
    let [width, height] =
        <[f64; 2]>::from(maze.bounds()).map(|side| (100.0 * (side + 2.0 * margin)).round() / 100.0);
    let fitting = (800.0 / width.max(height)).ceil().max(10.0);
    let scale = figure::cell_pixels(cell_size, fitting, figure.style);
    let length = |cells: f64| match cell_mm {
        Some(millimetres) => format!("{:.2}mm", cells * millimetres),
        None => format!("{:.0}", cells * scale),
    };
    let area = format!(r#"x="-{margin}" y="-{margin}" width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="-{margin} -{margin} {width} {height}" role="img" stroke-linecap="round" stroke-linejoin="round">"#,
        length(width),
        length(height),
    )?;
    let task = match maze.doors().count() {
        _ if figure.style.is_blocks => "Walk from the green block to the red one",
        2 => "Go in at one arrow and out at the other",
        _ => "Walk from the disc to the star",
    };
    writeln!(
        out,
        "<title>Maze</title>\n<desc>{task}. Seed {}.</desc>",
        maze.seed()
    )?;
    if !figure.style.is_transparent {
        writeln!(out, r##"<rect {area} fill="#fff"/>"##)?;
    }
    figure.paint(&mut Svg(&mut *out))?;
    writeln!(out, "</svg>")
}

struct Svg<W>(W);

impl<W: Write> Svg<W> {
    fn path(&mut self, style: &str, segments: impl Iterator<Item = Segment>) -> io::Result<()> {
        write!(self.0, r#"<path {style} d=""#)?;
        write_path_data(&mut self.0, segments)?;
        writeln!(self.0, r#""/>"#)
    }
}

impl<W: Write> Canvas for Svg<W> {
    fn stroke(
        &mut self,
        segments: impl Iterator<Item = Segment>,
        stroke: Stroke,
    ) -> io::Result<()> {
        let style = format!(
            r#"class="{}" fill="none" stroke="{}" stroke-width="{}"{}"#,
            class(stroke.ink),
            stroke.ink.colour(),
            (1000.0 * stroke.width).round() / 1000.0,
            stroke.overshoot.map_or("", |_| r#" stroke-linecap="butt""#),
        );
        let mut segments = segments.map(|segment| stroke.extend(segment)).peekable();
        while segments.peek().is_some() {
            self.path(&style, segments.by_ref().take(SEGMENTS_A_PATH))?;
        }
        Ok(())
    }

    fn fill(&mut self, mark: &Mark, ink: Ink) -> io::Result<()> {
        let style = format!(r#"class="{}" fill="{}""#, class(ink), ink.colour());
        self.path(&style, mark.outline().into_iter())
    }
}

fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::Wall(_) => "walls",
        Ink::Shade(_) => "shade",
        Ink::Faint(_) => "drawing",
        Ink::Trail => "solution",
        Ink::Start => "start",
        Ink::Goal => "goal",
        Ink::Halo => "halo",
        Ink::Label(_) => "label",
    }
}
