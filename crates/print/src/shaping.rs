//! Scripts whose letters join, change places or run from the right. Their fonts are Noto's, under
//! `LICENSE-SCRIPTS`.

use std::ops::Range;

use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont};
use skrifa::{GlyphId, raw::TableProvider};
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use crate::fonts::File;
use crate::glyph::{EM, Glyph};
use crate::{Error, Fonts};

/// A word in one of those scripts, or a grapheme in any other.
pub(crate) struct Piece<'a> {
    pub(crate) text: &'a str,
    /// Where it begins in the whole text, in bytes.
    pub(crate) start: usize,
    /// The font, if it has to be shaped.
    pub(crate) script: Option<File>,
    /// Unicode's embedding level.
    pub(crate) level: unicode_bidi::Level,
}

impl Piece<'_> {
    pub(crate) fn runs_leftwards(&self) -> bool {
        self.level.is_rtl()
    }

    /// A bracket faces the other way in text that runs from the right.
    pub(crate) fn mirrored(&self) -> &str {
        let pairs = [
            ("(", ")"),
            (")", "("),
            ("[", "]"),
            ("]", "["),
            ("«", "»"),
            ("»", "«"),
        ];
        let found = pairs
            .iter()
            .find(|pair| self.runs_leftwards() && pair.0 == self.text);
        found.map_or(self.text, |pair| pair.1)
    }
}

/// In the order in which they are read.
pub(crate) fn pieces(text: &str) -> Vec<Piece<'_>> {
    let levels = ParagraphBidiInfo::new(text, None).levels;
    let mut pieces: Vec<Piece> = Vec::new();
    for (start, grapheme) in text.grapheme_indices(true) {
        let (script, level) = (
            grapheme.chars().next().and_then(File::of_script),
            levels[start],
        );
        match pieces.last_mut() {
            Some(last) if script.is_some() && (last.script, last.level) == (script, level) => {
                last.text = &text[last.start..start + grapheme.len()];
            }
            _ => pieces.push(Piece {
                text: grapheme,
                start,
                script,
                level,
            }),
        }
    }
    pieces
}

/// The indexes of one line's pieces, from the left.
pub(crate) fn from_the_left(pieces: &[Piece], line: Range<usize>) -> Vec<usize> {
    let levels = Vec::from_iter(pieces[line.clone()].iter().map(|piece| piece.level));
    let order = ParagraphBidiInfo::reorder_visual(&levels);
    order.into_iter().map(|index| line.start + index).collect()
}

/// A word's glyphs from the left, each with the bytes of the whole text that it stands for.
pub(crate) fn shape(
    word: &Piece,
    file: File,
    fonts: &Fonts,
) -> Result<Vec<(Glyph, Range<usize>)>, Error> {
    let data = fonts.data(file)?;
    let units = fonts
        .face(file)?
        .head()
        .map_or(1000, |head| head.units_per_em());
    let scaled = |length: i32| (length * EM) as f32 / f32::from(units);
    let font = Font::new(data, 0).expect("it was checked when it was added");
    let mut buffer = Buffer::new();
    buffer.push_str(word.text);
    buffer.set_direction(match word.runs_leftwards() {
        true => Direction::RightToLeft,
        false => Direction::LeftToRight,
    });
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::new())
        .expect("the buffer holds text, and has a direction");
    let clusters = Vec::from_iter(buffer.glyph_infos().iter().map(|it| it.cluster as usize));
    let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let glyphs = placed.map(|(info, position)| {
        let start = info.cluster as usize;
        let end = clusters.iter().copied().filter(|&it| it > start).min();
        let character = word.text[start..].chars().next().unwrap_or_default();
        let glyph = Glyph {
            character,
            file,
            data,
            id: GlyphId::new(info.glyph_id),
            advance: scaled(position.x_advance),
            offset: (scaled(position.x_offset), scaled(position.y_offset)),
        };
        match glyph.id == GlyphId::NOTDEF {
            true => Err(Error::MissingGlyph { character }),
            false => Ok((
                glyph,
                word.start + start..word.start + end.unwrap_or(word.text.len()),
            )),
        }
    });
    glyphs.collect()
}
