//! Masks in the shape of a word.

use std::ops::Range;

use treadlight_maze::{Contour, Mask};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::emoji;
use super::letters::{self, Span, UNITS_A_SQUARE};
use crate::glyph::{self, Glyph};
use crate::{Error, Fonts, shaping};

/// The most characters in a word, spaces included. An emoji counts as one.
pub const MAX_WORD_LENGTH: usize = 30;

/// These are in squares of the mask.
const EM: i32 = letters::SQUARES_AN_EM;
const LINE_HEIGHT: i32 = EM * 9 / 8;
/// Shaped scripts stack marks above and below their letters.
const SHAPED_LINE_HEIGHT: i32 = EM * 3 / 2;
const LINE_WIDTH: i32 = 6 * EM;

/// A noncharacter, which no font has.
const PLACEHOLDER: char = '\u{ffff}';

/// Sets a word, such as a name in Latin, Hangul or Arabic, in letters bold enough to hold corridors.
/// An emoji becomes its silhouette.
///
/// Several words are broken into centred lines. The default size makes each stroke three or four
/// cells wide. A maze with doors is entered at the first letter and left at the last.
pub fn from_word(word: &str) -> Result<Mask, Error> {
    from_word_in(word, &Fonts::embedded())
}

/// Like [`from_word`], with the fonts that are at hand.
pub fn from_word_in(word: &str, fonts: &Fonts) -> Result<Mask, Error> {
    let (symbols, levels): (Vec<_>, Vec<_>) = symbols(word, fonts)?.into_iter().unzip();
    let line_height = match symbols.iter().any(|it| matches!(it, Symbol::Cluster(_))) {
        true => SHAPED_LINE_HEIGHT,
        false => LINE_HEIGHT,
    };
    // In the order in which they are read.
    let mut shapes = Vec::from_iter(symbols.iter().map(|_| Vec::new()));
    for (line, number) in lines(&symbols).into_iter().zip(0..) {
        let mut x = -width(&symbols[line.clone()]) / 2;
        for place in ParagraphBidiInfo::reorder_visual(&levels[line.clone()]) {
            let index = line.start + place;
            let placed = |Span { y, columns }| Span {
                y: y + number * line_height,
                columns: columns.start + x..columns.end + x,
            };
            shapes[index].extend(symbols[index].fill()?.into_iter().map(placed));
            x += symbols[index].width();
        }
    }
    shapes.retain(|spans| !spans.is_empty());
    let mask = stamp(&shapes).ok_or(Error::EmptyWord)??;
    let cells_an_em = match symbols[..] {
        [Symbol::Emoji(_)] => 64,
        _ if symbols.iter().any(Symbol::is_detailed) => 38,
        _ => 30,
    };
    let longer = mask.size().width.max(mask.size().height);
    Ok(mask.with_default_size((longer * cells_an_em).div_ceil(EM as u32)))
}

/// Like [`from_word_in`], but a word of emoji alone has a smooth [`Contour`], and a single emoji its
/// eyes and inner lines too.
pub fn from_word_with_contour(word: &str, fonts: &Fonts) -> Result<Mask, Error> {
    let mask = from_word_in(word, fonts)?;
    let contour = match symbols(word, fonts)?[..] {
        [(Symbol::Emoji(glyph), _)] => emoji::contour(glyph)?,
        ref symbols if symbols.iter().any(|(symbol, _)| symbol.is_letter()) => return Ok(mask),
        _ => Contour::of(&mask),
    };
    Ok(mask.with_contour(contour))
}

enum Symbol {
    Letter(Glyph),
    /// A letter of a shaped script with its marks, from the left.
    Cluster(Vec<Glyph>),
    Emoji(Glyph),
}

impl Symbol {
    fn fill(&self) -> Result<Vec<Span>, Error> {
        match *self {
            Self::Cluster(ref glyphs) => letters::fill_shaped(glyphs.iter().copied()),
            Self::Letter(glyph) => letters::fill(glyph, weight(glyph)),
            Self::Emoji(glyph) => Ok(emoji::fill(glyph)),
        }
    }

    /// Latin letters are set further apart by what they gain. Dense ones have room to spare.
    fn width(&self) -> i32 {
        match *self {
            Self::Cluster(ref glyphs) => {
                letters::in_squares(glyphs.iter().map(|it| it.advance).sum())
            }
            Self::Letter(glyph) if glyph.is_dense() => glyph.advance as i32 / UNITS_A_SQUARE,
            Self::Letter(glyph) => glyph.advance as i32 / UNITS_A_SQUARE + weight(glyph),
            Self::Emoji(_) => emoji::WIDTH,
        }
    }

    fn is_letter(&self) -> bool {
        match self {
            Self::Letter(glyph) => glyph.character.is_alphanumeric(),
            Self::Cluster(_) => true,
            Self::Emoji(_) => false,
        }
    }

    fn is_detailed(&self) -> bool {
        !matches!(*self, Self::Letter(glyph) if !glyph.is_dense())
    }

    fn is_space(&self) -> bool {
        matches!(self, Self::Letter(glyph) if glyph.character == ' ')
    }
}

/// In the order in which they are read, each with its level in Unicode's ordering of directions.
///
/// The text font comes first, so that the few emoji that it has, such as ♥, keep their mazes.
fn symbols(word: &str, fonts: &Fonts) -> Result<Vec<(Symbol, Level)>, Error> {
    // Each emoji waits behind a placeholder, so that it counts as one character.
    let (mut text, mut emoji) = (String::new(), Vec::new());
    for grapheme in word.graphemes(true) {
        let mut is_text = true;
        for character in glyph::tidy(grapheme).chars() {
            is_text &= fonts.find(character, &glyph::WORDS[..1])?.is_some();
        }
        if !is_text && let Some(glyphs) = fonts.emoji(grapheme)? {
            text.extend(glyphs.iter().map(|_| PLACEHOLDER));
            emoji.extend(glyphs);
        } else if grapheme.contains(PLACEHOLDER) {
            return Err(Error::MissingGlyph {
                character: PLACEHOLDER,
            });
        } else {
            text.push_str(grapheme);
        }
    }
    let text = glyph::tidy(&text);
    let length = text.chars().count();
    if length > MAX_WORD_LENGTH {
        return Err(Error::WordTooLong {
            length,
            limit: MAX_WORD_LENGTH,
        });
    }
    let (mut symbols, mut emoji) = (Vec::new(), emoji.into_iter());
    for piece in shaping::pieces(&text) {
        if let Some(file) = piece.script {
            let mut glyphs = shaping::shape(&piece, file, fonts)?;
            glyphs.sort_by_key(|(_, bytes)| bytes.start);
            let clusters = glyphs.chunk_by(|one, next| one.1 == next.1);
            let clusters = clusters.map(|it| Symbol::Cluster(it.iter().map(|it| it.0).collect()));
            symbols.extend(clusters.map(|cluster| (cluster, piece.level)));
            continue;
        }
        for character in piece.mirrored().chars() {
            let symbol = match character {
                PLACEHOLDER => Symbol::Emoji(emoji.next().expect("each has a placeholder")),
                _ => Symbol::Letter(fonts.glyph(character, glyph::WORDS)?),
            };
            symbols.push((symbol, piece.level));
        }
    }
    Ok(symbols)
}

/// How many squares bolder it can be made before its strokes run together.
fn weight(glyph: Glyph) -> i32 {
    if glyph.is_dense() { 1 } else { 3 }
}

fn width(symbols: &[Symbol]) -> i32 {
    symbols.iter().map(Symbol::width).sum()
}

fn lines(symbols: &[Symbol]) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    // Every word but the first comes with the space before it.
    for word in symbols.chunk_by(|_, next| !next.is_space()) {
        match lines.last().cloned() {
            Some(line) if width(&symbols[line.clone()]) + width(word) <= LINE_WIDTH => {
                lines.pop();
                lines.push(line.start..line.end + word.len());
            }
            Some(line) => lines.push(line.end + 1..line.end + word.len()),
            None => lines.push(0..word.len()),
        }
    }
    lines
}

fn stamp(shapes: &[Vec<Span>]) -> Option<Result<Mask, treadlight_maze::Error>> {
    let spans = || shapes.iter().flatten();
    let left = spans().map(|span| span.columns.start).min()?;
    let top = spans().map(|span| span.y).min()?;
    let bounds = |shapes: &[Vec<Span>]| {
        let spans = || shapes.iter().flatten();
        let columns = spans()
            .flat_map(|span| [span.columns.start, span.columns.end])
            .map(|x| (x - left) as u32);
        let rows = spans().map(|span| (span.y - top) as u32);
        Some((
            columns.clone().min()?..columns.max()?,
            rows.clone().min()?..rows.max()? + 1,
        ))
    };
    let (columns, rows) = bounds(shapes)?;
    let mut squares = vec![vec![false; columns.len()]; rows.len()];
    for Span { y, columns } in spans() {
        squares[(y - top) as usize][(columns.start - left) as usize..(columns.end - left) as usize]
            .fill(true);
    }
    let mask = Mask::from_fn((columns.end, rows.end), |x, y| {
        squares[y as usize][x as usize]
    });
    if shapes.len() == 1 {
        return Some(mask);
    }
    let (first, last) = (bounds(&shapes[..1])?, bounds(&shapes[shapes.len() - 1..])?);
    Some(mask.map(|mask| mask.with_ends(first, last)))
}
