//! One maze, in any format but PDF.

use std::io::{self, BufWriter, Write};

use treadlight_maze::Maze;

use crate::Error;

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
    pub(crate) maze: &'a Maze,
    pub(crate) solution: bool,
    pub(crate) cell_size: Option<u32>,
}

impl<'a> Drawing<'a> {
    /// The maze with its start and goal, and without its solution.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            solution: false,
            cell_size: None,
        }
    }

    /// Sets whether text, SVG and PNG show the solution.
    pub fn solution(self, solution: bool) -> Self {
        Self { solution, ..self }
    }

    /// Sets the pixels a cell in SVG and PNG, from 2 to 1000. Otherwise a PNG is about 2000 pixels
    /// on its longer side, or as much more as gives each cell 10.
    pub fn cell_size(self, pixels: impl Into<Option<u32>>) -> Self {
        Self {
            cell_size: pixels.into(),
            ..self
        }
    }

    /// Writes lines for a terminal: ASCII for square cells, and Braille dots for the others.
    pub fn text(&self, out: impl Write) -> Result<(), Error> {
        buffered(out, |out| crate::text::write(self, out))
    }

    /// Writes cells, passages, start, goal and solution as one line of JSON, in version 1.
    pub fn json(&self, out: impl Write) -> Result<(), Error> {
        buffered(out, |out| crate::json::write_maze(self.maze, out))
    }

    /// Writes the measures as one line of JSON.
    pub fn stats(&self, out: impl Write) -> Result<(), Error> {
        buffered(out, |out| crate::json::write_stats(self.maze, out))
    }

    /// Writes an SVG picture.
    pub fn svg(&self, out: impl Write) -> Result<(), Error> {
        let cell_size = self.checked_cell_size()?;
        buffered(out, |out| crate::svg::write(self, cell_size, out))
    }

    /// Writes a PNG picture.
    pub fn png(&self, out: impl Write) -> Result<(), Error> {
        let frame = crate::png::Frame::new(self.maze, self.checked_cell_size()?)?;
        buffered(out, |out| crate::png::write(self, frame, out))
    }

    fn checked_cell_size(&self) -> Result<Option<u32>, Error> {
        let (least, most) = (2, 1000);
        match self.cell_size {
            Some(pixels) if !(least..=most).contains(&pixels) => Err(Error::BadCellSize {
                pixels,
                least,
                most,
            }),
            pixels => Ok(pixels),
        }
    }

    /// The cells to draw a line through.
    pub(crate) fn route(&self) -> Vec<usize> {
        if self.solution {
            self.maze.solution()
        } else {
            Vec::new()
        }
    }
}

fn buffered<W: Write>(
    out: W,
    write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    Ok(out.flush()?)
}
