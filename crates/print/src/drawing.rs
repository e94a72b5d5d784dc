//! One maze, in any format but PDF.

use std::io::{self, BufWriter, Write};

use treadlight_maze::{Maze, Segment, Summary};

use crate::figure::Figure;
use crate::png::Frame;
use crate::style::{Style, StyleError};
use crate::{Error, Fonts, cell_text};

/// Writes one maze. Every format is streamed and buffered, so neither a large maze nor a bare file
/// needs any care.
///
/// ```
/// use treadlight_maze::Spec;
/// use treadlight_print::Drawing;
///
/// let maze = Spec::new().size((3, 1)).build()?;
/// let mut text = Vec::new();
/// Drawing::new(&maze).text(&mut text)?;
/// assert_eq!(text, b"+--+--+--+\n|S     G |\n+--+--+--+\n");
/// # Ok::<(), treadlight_print::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    figure: Figure<'a>,
    cell_size: Option<u32>,
    corridor_mm: Option<f64>,
    fonts: Fonts,
}

impl<'a> Drawing<'a> {
    /// The maze with its start and goal, and without its solution.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            figure: Figure {
                maze,
                style: Style::new(),
                has_solution: false,
                labels: &[],
            },
            cell_size: None,
            corridor_mm: None,
            fonts: Fonts::default(),
        }
    }

    /// Sets whether text, SVG and PNG show the solution.
    pub fn solution(mut self, solution: bool) -> Self {
        self.figure.has_solution = solution;
        self
    }

    /// Sets how walls are drawn.
    pub fn style(mut self, style: Style) -> Self {
        self.figure.style = style;
        self
    }

    /// Sets the pixels a cell in SVG and PNG, from 2 to 1000. Otherwise a PNG is about 2000 pixels
    /// on its longer side, or as much more as gives each cell 10.
    pub fn cell_size(self, pixels: impl Into<Option<u32>>) -> Self {
        Self {
            cell_size: pixels.into(),
            ..self
        }
    }

    /// Sets how far apart its walls are on paper. [`stats`](Self::stats) reports it and, unless there
    /// is a cell size, an SVG or a PNG states the size at which it prints so.
    pub fn corridor_mm(self, corridor_mm: Option<f64>) -> Self {
        Self {
            corridor_mm,
            ..self
        }
    }

    /// Gives the fonts that a picture needs if the maze has [labels](Maze::labels).
    pub fn fonts(self, fonts: Fonts) -> Self {
        Self { fonts, ..self }
    }

    /// Writes lines for a terminal: ASCII for square cells, and Braille dots for the others.
    pub fn text(&self, out: impl Write) -> Result<(), Error> {
        self.figure.style.check(&self.figure.maze.summary())?;
        buffered(out, |out| crate::text::write(&self.figure, out))
    }

    /// Writes cells, passages, start, goal, solution and any doors as one line of JSON, in version 1.
    pub fn json(&self, out: impl Write) -> Result<(), Error> {
        let Figure { maze, style, .. } = self.figure;
        style.check(&maze.summary())?;
        buffered(out, |out| {
            crate::json::write_maze(maze, style.is_blocks, out)
        })
    }

    /// Writes the measures as one line of JSON.
    pub fn stats(&self, out: impl Write) -> Result<(), Error> {
        buffered(out, |out| {
            crate::json::write_stats(self.figure.maze, self.corridor_mm, out)
        })
    }

    /// Writes an SVG picture.
    pub fn svg(&self, out: impl Write) -> Result<(), Error> {
        Self::check_svg(
            &self.figure.maze.summary(),
            self.cell_size,
            self.figure.style,
        )?;
        let labels = &cell_text::marks(self.figure.maze, &self.fonts)?;
        buffered(out, |out| {
            crate::svg::write(
                &Figure {
                    labels,
                    ..self.figure
                },
                self.cell_size,
                self.cell_mm(),
                out,
            )
        })
    }

    /// Writes a PNG picture.
    pub fn png(&self, out: impl Write) -> Result<(), Error> {
        let frame = png_frame(
            &self.figure.maze.summary(),
            self.cell_size,
            self.figure.style,
        )?;
        let labels = &cell_text::marks(self.figure.maze, &self.fonts)?;
        buffered(out, |out| {
            crate::png::write(
                &Figure {
                    labels,
                    ..self.figure
                },
                frame,
                self.cell_mm(),
                out,
            )
        })
    }

    fn cell_mm(&self) -> Option<f64> {
        let corridor_mm = self.corridor_mm.filter(|_| self.cell_size.is_none())?;
        Some(corridor_mm / self.figure.maze.summary().corridor)
    }

    /// Checks all that [`svg`](Self::svg) would, before the maze is made.
    pub fn check_svg(maze: &Summary, cell_size: Option<u32>, style: Style) -> Result<(), Error> {
        let (least, most) = (2, 1000);
        match cell_size {
            Some(pixels) if !(least..=most).contains(&pixels) => Err(Error::BadCellSize {
                pixels,
                least,
                most,
            }),
            Some(pixels) if style.is_blocks && pixels % 2 == 1 => {
                Err(StyleError::OddCellSize { pixels }.into())
            }
            _ => Ok(style.check(maze)?),
        }
    }

    /// Checks all that [`png`](Self::png) would, before the maze is made.
    pub fn check_png(maze: &Summary, cell_size: Option<u32>, style: Style) -> Result<(), Error> {
        png_frame(maze, cell_size, style).map(drop)
    }

    /// Walls, outlines or a trail as the `d` of an SVG path, in cells. `Path2D` reads it too.
    pub fn path_data(segments: impl IntoIterator<Item = Segment>) -> String {
        let mut data = Vec::new();
        crate::path::write_path_data(&mut data, segments.into_iter())
            .expect("a vector takes every write");
        String::from_utf8(data).expect("path data is ASCII")
    }
}

fn png_frame(maze: &Summary, cell_size: Option<u32>, style: Style) -> Result<Frame, Error> {
    Drawing::check_svg(maze, cell_size, style)?;
    Frame::new(maze, cell_size, style)
}

fn buffered<W: Write>(
    out: W,
    write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    Ok(out.flush()?)
}
