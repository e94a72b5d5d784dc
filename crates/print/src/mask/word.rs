//! Masks in the shape of a word.

use treadlight_maze::Mask;

use super::letters::{self, Span, UNITS_A_SQUARE};
use crate::Error;
use crate::font::{self, Glyph};

/// The most characters in a word, spaces included.
pub const MAX_WORD_LENGTH: usize = 30;

/// These are in squares of the mask.
const EM: i32 = font::EM / UNITS_A_SQUARE;
const LINE_HEIGHT: i32 = EM * 9 / 8;
const LINE_WIDTH: i32 = 6 * EM;

/// Sets a word, such as a name in Latin or Hangul, in letters bold enough to hold corridors.
///
/// Several words are broken into centred lines. The default size makes each stroke three or four
/// cells wide.
pub fn from_word(word: &str) -> Result<Mask, Error> {
    let word = font::tidy(word);
    let length = word.chars().count();
    if length > MAX_WORD_LENGTH {
        return Err(Error::WordTooLong {
            length,
            limit: MAX_WORD_LENGTH,
        });
    }
    let glyphs = font::glyphs(&word)?;
    let mut spans = Vec::new();
    for (line, number) in lines(&glyphs).into_iter().zip(0..) {
        let mut x = -width(&line) / 2;
        for glyph in line {
            let placed = |Span { y, columns }| Span {
                y: y + number * LINE_HEIGHT,
                columns: columns.start + x..columns.end + x,
            };
            spans.extend(letters::fill(glyph, weight(glyph))?.into_iter().map(placed));
            x += width(&[glyph]);
        }
    }
    let mask = stamp(&spans).ok_or(Error::EmptyWord)??;
    let cells_an_em = if glyphs.iter().copied().any(is_dense) {
        38
    } else {
        30
    };
    let longer = mask.size().width.max(mask.size().height);
    Ok(mask.with_default_size((longer * cells_an_em).div_ceil(EM as u32)))
}

/// Whether it is a full-width character, such as a Hangul syllable, with many strokes close together.
fn is_dense(glyph: Glyph) -> bool {
    glyph.character >= '\u{1100}' && !('\u{1e00}'..'\u{2e80}').contains(&glyph.character)
}

/// How many squares bolder it can be made before its strokes run together.
fn weight(glyph: Glyph) -> i32 {
    if is_dense(glyph) { 1 } else { 3 }
}

/// Latin letters are set further apart by what they gain. Dense ones have room to spare.
fn width(glyphs: &[Glyph]) -> i32 {
    glyphs
        .iter()
        .map(|&glyph| {
            glyph.advance / UNITS_A_SQUARE + if is_dense(glyph) { 0 } else { weight(glyph) }
        })
        .sum()
}

fn lines(glyphs: &[Glyph]) -> Vec<Vec<Glyph>> {
    let mut lines: Vec<Vec<Glyph>> = Vec::new();
    // Every word but the first comes with the space before it.
    for word in glyphs.chunk_by(|_, next| next.character != ' ') {
        match lines.last_mut() {
            Some(line) if width(line) + width(word) <= LINE_WIDTH => line.extend(word),
            Some(_) => lines.push(word[1..].to_vec()),
            None => lines.push(word.to_vec()),
        }
    }
    lines
}

fn stamp(spans: &[Span]) -> Option<Result<Mask, treadlight_maze::Error>> {
    let left = spans.iter().map(|span| span.columns.start).min()?;
    let top = spans.iter().map(|span| span.y).min()?;
    let width = spans.iter().map(|span| span.columns.end - left).max()? as usize;
    let height = spans.iter().map(|span| span.y + 1 - top).max()? as usize;
    let mut rows = vec![vec![false; width]; height];
    for Span { y, columns } in spans {
        rows[(y - top) as usize][(columns.start - left) as usize..(columns.end - left) as usize]
            .fill(true);
    }
    Some(Mask::from_fn((width as u32, height as u32), |x, y| {
        rows[y as usize][x as usize]
    }))
}
