//! A word whose script is shaped. Its letters may join, so it is drawn as a whole.

use std::collections::HashSet;

use super::bridges::{self, Cells};
use super::stroke::{Bounds, Cell, Pen};
use crate::fonts::File;
use crate::mask::letters::{self, Span};
use crate::shaping::{self, Piece};
use crate::{Error, Fonts};

/// Its ink, with y pointing down from the baseline.
pub(super) fn squares(word: &Piece, file: File, fonts: &Fonts) -> Result<HashSet<Cell>, Error> {
    let glyphs = shaping::shape(word, file, fonts)?;
    let spans = letters::fill_shaped(glyphs.into_iter().map(|(glyph, _)| glyph))?;
    let row = |Span { y, columns }| columns.map(move |x| (x, y));
    Ok(spans.into_iter().flat_map(row).collect())
}

/// The fewest cells to the em at which it can be read. A heavier pen asks for strokes with room to fork.
pub(super) fn least_em(file: File, pen: Pen) -> i32 {
    let legible = if file == File::Hebrew { 16 } else { 20 };
    legible + if pen.height > 2 { 10 } else { 0 }
}

/// Its cells as letters from the left, each with its dots and marks, to be joined in turn.
pub(super) fn letters(cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut letters: Vec<(Bounds, Vec<Cell>)> = Vec::new();
    for piece in bridges::pieces(without_corners(cells)) {
        let own = Bounds::of_cells(piece.iter().copied());
        let overlap = |other: &Bounds| own.right.min(other.right) - own.left.max(other.left);
        match letters.iter_mut().max_by_key(|letter| overlap(&letter.0)) {
            Some((bounds, cells)) if 2 * overlap(bounds) >= own.width() => cells.extend(piece),
            _ => letters.push((own, piece.into_iter().collect())),
        }
    }
    letters.sort_by_key(|(bounds, _)| bounds.left + bounds.right);
    letters.into_iter().map(|(_, cells)| cells).collect()
}

/// A thin, slanting stroke leaves cells that touch only at a corner, where no corridor can pass.
fn without_corners(cells: Vec<Cell>) -> Cells {
    let mut whole = Cells::from_iter(cells.iter().copied());
    for (x, y) in cells {
        for side in [x - 1, x + 1] {
            if whole.contains(&(side, y + 1)) && !whole.contains(&(side, y)) {
                whole.insert((x, y + 1));
            }
        }
    }
    whole
}
