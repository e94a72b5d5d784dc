//! Sets the text of a maze's labelled cells, as large as fits each.

use treadlight_maze::{Maze, Point};

use crate::figure::Mark;
use crate::path::{GlyphPath, flattened};
use crate::typeset::{Line, Weight};
use crate::{Error, Fonts};

/// In cells.
const LARGEST: f64 = 0.52;
const WIDTH: f64 = 0.74;
const LARGEST_OF_TWO_LINES: f64 = 0.3;
/// In ems.
const HALF_A_DIGIT: f64 = 0.355;
const LEADING: f64 = 1.15;

/// Its size and the left end of its baseline are in cells.
pub(crate) struct CellText {
    pub(crate) line: Line,
    pub(crate) size: f64,
    pub(crate) at: Point,
}

pub(crate) fn set(maze: &Maze, fonts: &Fonts) -> Result<Vec<CellText>, Error> {
    let mut texts = Vec::new();
    for (cell, text) in maze.labels() {
        let size_of = |lines: &[Line]| {
            let largest = if lines.len() > 1 {
                LARGEST_OF_TWO_LINES
            } else {
                LARGEST
            };
            lines
                .iter()
                .map(|line| WIDTH / line.width())
                .fold(largest, f64::min)
        };
        let line = |text| Line::new(text, Weight::Regular, fonts);
        let mut lines = vec![line(text)?];
        for (space, _) in text.match_indices(' ') {
            let two = vec![line(&text[..space])?, line(&text[space + 1..])?];
            if size_of(&two) > size_of(&lines) {
                lines = two;
            }
        }
        let (centre, size, above) = (
            maze.centre(*cell),
            size_of(&lines),
            (lines.len() - 1) as f64 / 2.0,
        );
        texts.extend(lines.into_iter().enumerate().map(|(row, line)| CellText {
            at: Point {
                x: centre.x - size * line.width() / 2.0,
                y: centre.y + size * (HALF_A_DIGIT + LEADING * (row as f64 - above)),
            },
            line,
            size,
        }));
    }
    Ok(texts)
}

/// The same as shapes to fill, for pictures that must look the same without the fonts.
pub(crate) fn marks(maze: &Maze, fonts: &Fonts) -> Result<Vec<Mark>, Error> {
    let mark = |CellText { line, size, at }| {
        let mut glyphs = GlyphPath::default();
        line.trace(&mut glyphs)?;
        let pens = glyphs.placed(|point| Point {
            x: at.x + size * point.x,
            y: at.y - size * point.y,
        });
        Ok(Mark::Polygons(flattened(&pens)))
    };
    set(maze, fonts)?.into_iter().map(mark).collect()
}
