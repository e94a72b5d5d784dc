//! One letter of a name, at any size.

use std::collections::HashSet;

use super::hangul::Block;
use super::latin::Latin;
use super::metrics::Metrics;
use super::stroke::{Bounds, Cell, Pen, Stroke};
use super::word;
use crate::fonts::File;
use crate::mask::letters::{self, SQUARES_AN_EM, Span};
use crate::shaping::Piece;
use crate::{Error, Fonts, glyph};

pub(super) enum Letter {
    Space,
    Latin(Latin),
    Hangul(Block),
    /// Any other script, from a font's outline.
    Outline {
        squares: HashSet<Cell>,
        bounds: Bounds,
        is_dense: bool,
        /// Its font, if it is a whole word that was shaped.
        script: Option<File>,
    },
}

impl Letter {
    pub(super) fn of(piece: &Piece, fonts: &Fonts) -> Result<Self, Error> {
        let Some(file) = piece.script else {
            return Self::new(piece.mirrored(), fonts);
        };
        let squares = word::squares(piece, file, fonts)?;
        if squares.is_empty() {
            let character = piece.text.chars().next().unwrap_or_default();
            return Err(Error::MissingGlyph { character });
        }
        Ok(Self::Outline {
            bounds: Bounds::of_cells(squares.iter().copied()),
            squares,
            is_dense: false,
            script: Some(file),
        })
    }

    pub(super) fn new(grapheme: &str, fonts: &Fonts) -> Result<Self, Error> {
        let mut characters = grapheme.chars();
        let first = characters.next().unwrap_or(' ');
        if let Some(latin) = Latin::new(grapheme) {
            return Ok(Self::Latin(latin));
        }
        if let Some(character) = characters.next() {
            fonts.glyph(first, glyph::BOLD)?;
            return Err(Error::MissingGlyph { character });
        }
        if first == ' ' {
            return Ok(Self::Space);
        }
        if let Some(block) = Block::syllable(first) {
            return Ok(Self::Hangul(block));
        }
        let glyph = fonts.glyph(first, glyph::BOLD)?;
        let spans = letters::fill(glyph, 1)?;
        let row = |Span { y, columns }| columns.map(move |x| (x, y));
        let squares: HashSet<Cell> = spans.into_iter().flat_map(row).collect();
        if squares.is_empty() {
            return Err(Error::MissingGlyph { character: first });
        }
        Ok(Self::Outline {
            bounds: Bounds::of_cells(squares.iter().copied()),
            squares,
            is_dense: glyph.is_dense(),
            script: None,
        })
    }

    /// Whether it is a syllable in a square, so that a line may end after it.
    pub(super) fn is_syllable(&self) -> bool {
        matches!(self, Self::Hangul(_) | Self::Outline { is_dense: true, .. })
    }

    /// The least span and step at which it can be read.
    pub(super) fn least(&self, pen: Pen) -> (i32, i32) {
        match self {
            Self::Space | Self::Latin(_) => (0, 0),
            Self::Hangul(block) => (0, block.least_step(pen)),
            Self::Outline {
                script: Some(file), ..
            } => {
                let em = word::least_em(*file, pen);
                (em / 2 - pen.width, 2 * (em - pen.height + 3) / 7)
            }
            Self::Outline { is_dense: true, .. } => (7, 6),
            Self::Outline { .. } => (5, 4),
        }
    }

    /// The box that holds its [`parts`](Self::parts), which is far quicker to find.
    pub(super) fn bounds(&self, metrics: Metrics) -> Bounds {
        match self {
            Self::Space => Bounds::new((0, 0), metrics.span / 2, 0),
            Self::Outline { bounds, .. } => {
                let (across, down) = self.em(metrics);
                let nearest = |squares: i32, em: i32| {
                    (squares * em + SQUARES_AN_EM / 2).div_euclid(SQUARES_AN_EM)
                };
                let top = nearest(bounds.top, down);
                let height = nearest(bounds.bottom, down) - top;
                Bounds::new(
                    (0, top),
                    nearest(bounds.width(), across).max(1),
                    height.max(1),
                )
            }
            _ => Bounds::around(self.strokes(metrics).iter().map(Stroke::bounds)),
        }
    }

    /// Its cells as the letters that are walked in turn, from the left. Only a word has several.
    pub(super) fn parts(&self, metrics: Metrics) -> Vec<Vec<Cell>> {
        match self {
            Self::Outline {
                script: Some(_), ..
            } => word::letters(self.cells(metrics)),
            _ => vec![self.cells(metrics)],
        }
    }

    fn cells(&self, metrics: Metrics) -> Vec<Cell> {
        let Self::Outline {
            squares,
            bounds: from,
            ..
        } = self
        else {
            return self
                .strokes(metrics)
                .iter()
                .flat_map(Stroke::cells)
                .collect();
        };
        let to = self.bounds(metrics);
        let cover = |(x, y): Cell| {
            let corner = |x: i32, y: i32| {
                (
                    from.left + x * from.width() / to.width(),
                    from.top + (y - to.top) * from.height() / to.height(),
                )
            };
            let ((left, top), (right, bottom)) = (corner(x, y), corner(x + 1, y + 1));
            let under = Bounds::new((left, top), (right - left).max(1), (bottom - top).max(1));
            let inked = under
                .cells()
                .filter(|square| squares.contains(square))
                .count();
            100 * inked as i32 / (under.width() * under.height())
        };
        // A little under half keeps a thin stroke that lies across two cells.
        let enough = to.cells().map(cover).max().unwrap_or(0).min(40);
        to.cells().filter(|&cell| cover(cell) >= enough).collect()
    }

    fn strokes(&self, metrics: Metrics) -> Vec<Stroke> {
        match self {
            Self::Latin(latin) => latin.strokes(metrics),
            Self::Hangul(block) => block.strokes(metrics),
            _ => Vec::new(),
        }
    }

    /// The width and height of the em at which an outline matches the block letters.
    fn em(&self, Metrics { pen, span, step }: Metrics) -> (i32, i32) {
        let across = if self.is_syllable() {
            9 * span / 4 + 2 * pen.width
        } else {
            2 * (span + pen.width)
        };
        (across, 7 * step / 2 + pen.height)
    }
}
