//! The files that a plan's mazes are written as.

use std::io::Write;

use treadlight_maze::Maze;
use treadlight_print::Drawing;

use crate::error::Error;
use crate::plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Text,
    Json,
    Stats,
    Svg,
    Png,
    Pdf,
}

impl FileFormat {
    pub const ALL: [(&str, Self); 6] = [
        ("text", Self::Text),
        ("json", Self::Json),
        ("stats", Self::Stats),
        ("svg", Self::Svg),
        ("png", Self::Png),
        ("pdf", Self::Pdf),
    ];

    /// Whether a file of it holds just one maze.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// Refuses mazes that are too large for it, before any is carved.
    pub fn check(self, plan: &Plan) -> Result<(), Error> {
        let (cell_size, style) = (plan.options().cell_size, plan.options().style());
        let check = match self {
            Self::Svg => Drawing::check_svg,
            Self::Png => Drawing::check_png,
            Self::Pdf => return plan.document().map(drop),
            Self::Text | Self::Json | Self::Stats => return Ok(()),
        };
        Ok((plan.summaries()).try_for_each(|maze| check(&maze, cell_size, style))?)
    }

    /// Writes the maze of that index. A PDF is of the whole plan, which must then have no other.
    pub fn write(
        self,
        plan: &Plan,
        index: usize,
        maze: &Maze,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let drawing = plan.drawing(index, maze);
        Ok(match self {
            Self::Text => drawing.text(out),
            Self::Json => drawing.json(out),
            Self::Stats => drawing.stats(out),
            Self::Svg => drawing.svg(out),
            Self::Png => drawing.png(out),
            Self::Pdf => (plan.document()?).write_pdf(std::slice::from_ref(maze), out, |_, _| ()),
        }?)
    }
}
