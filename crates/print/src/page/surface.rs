//! What an exporter has to be able to draw.

use std::io;

use treadlight_maze::Point;

use super::label::Label;
use crate::Error;
use crate::path::Pen;
use crate::style::Colour;

/// A page of PDF or SVG, measured in points.
pub(crate) trait Surface {
    fn fill(&mut self, path: &[Pen], colour: Colour) -> io::Result<()>;

    fn stroke(
        &mut self,
        path: &[Pen],
        colour: Colour,
        width: f64,
        is_round: bool,
    ) -> io::Result<()>;

    /// Draws from a point on the baseline.
    fn text(&mut self, label: &Label, at: Point) -> Result<(), Error>;
}
