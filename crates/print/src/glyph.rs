//! Finds characters in the fonts. Droid Sans Fallback and Roboto are under `LICENSE-FONT`.
//!
//! Once composed, Latin and Hangul have one glyph a character, so they need no shaping.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::gsub::SubstitutionSubtables;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use crate::Error;
use crate::fonts::{self, File, Fonts};

/// Outlines and advances are in this many units to the em, which are Droid's own.
pub(crate) const EM: i32 = 256;

/// The fonts to try in turn. Droid comes first for words, whose mazes it has always decided.
pub(crate) const WORDS: &[File] = &[File::LatinText, File::Regular];
pub(crate) const REGULAR: &[File] = &[File::Regular, File::LatinText];
pub(crate) const BOLD: &[File] = &[File::Bold, File::Regular, File::LatinText];

const JOINER: char = '\u{200d}';

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub(crate) character: char,
    pub(crate) file: File,
    pub(crate) data: &'static [u8],
    pub(crate) id: GlyphId,
    pub(crate) advance: f32,
    /// How far right and up shaping has moved it.
    pub(crate) offset: (f32, f32),
}

impl Glyph {
    /// Traces it with y pointing up from the baseline.
    pub(crate) fn trace(self, pen: &mut impl OutlinePen) -> Result<(), Error> {
        let size = match self.file {
            File::Text | File::LatinText => Size::unscaled(),
            _ => Size::new(EM as f32),
        };
        let traced = FontRef::new(self.data)
            .expect("the glyph came from it")
            .outline_glyphs()
            .get(self.id)
            .and_then(|outline| outline.draw(size, pen).ok());
        traced.map(drop).ok_or(Error::MissingGlyph {
            character: self.character,
        })
    }

    /// Whether it is a full-width character, such as a Hangul syllable, with many strokes close together.
    pub(crate) fn is_dense(self) -> bool {
        self.character >= '\u{1100}' && !('\u{1e00}'..'\u{2e80}').contains(&self.character)
    }
}

/// Composes accents and Hangul, which macOS often supplies in pieces, drops the invisible marks
/// that come with pasted text, and leaves one space between words. An emoji stays joined.
pub fn tidy(text: &str) -> String {
    let mut visible = String::with_capacity(text.len());
    for character in text.chars() {
        let is_invisible = match character {
            // These change how letters join.
            '\u{200c}' | JOINER if visible.ends_with(|last| File::of_script(last).is_some()) => {
                false
            }
            '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
            JOINER => !visible.ends_with(|last: char| last > JOINER && !last.is_alphabetic()),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => true,
            _ => false,
        };
        visible.extend((!is_invisible).then_some(character));
    }
    let composed: String = visible.nfc().collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Fonts {
    /// The character in the first of `files` that has it, if any does.
    pub(crate) fn find(&self, character: char, files: &[File]) -> Result<Option<Glyph>, Error> {
        for &file in files.iter().filter(|_| !character.is_control()) {
            if let Some(id) = self.face(file)?.charmap().map(character) {
                let is_whole = file == File::LatinText && !fonts::is_latin(character);
                let file = if is_whole { File::Text } else { file };
                return self.glyph_by_id(file, id, character).map(Some);
            }
        }
        Ok(None)
    }

    /// Like `find`, but fails if none has it.
    pub(crate) fn glyph(&self, character: char, files: &[File]) -> Result<Glyph, Error> {
        (self.find(character, files)?).ok_or(Error::MissingGlyph { character })
    }

    /// The glyphs of a grapheme, if it is an emoji that the font has: one or, for a sequence that
    /// Unicode does not list, one for each part. Colours make no difference to an outline, so skin
    /// tones and variation selectors are passed over.
    pub(crate) fn emoji(&self, grapheme: &str) -> Result<Option<Vec<Glyph>>, Error> {
        let face = self.face(File::Emoji)?;
        let is_colouring = |character: &char| {
            matches!(
                character,
                '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}'
            )
        };
        let ids = |text: &str| {
            (text.chars().filter(|character| !is_colouring(character)))
                .map(|character| face.charmap().map(character).filter(|_| character > ' '))
                .collect::<Option<Vec<_>>>()
        };
        let found = ids(grapheme.trim_end_matches(JOINER)).and_then(|sequence| {
            let (&first, rest) = sequence.split_first()?;
            let joined = ligature(&face, first, rest).map(|id| vec![id]);
            joined.or_else(|| ids(&grapheme.replace(JOINER, "")))
        });
        let character = grapheme.chars().next().unwrap_or_default();
        let glyph = |id| self.glyph_by_id(File::Emoji, id, character);
        (found.map(|ids| ids.into_iter().map(glyph).collect())).transpose()
    }

    fn glyph_by_id(&self, file: File, id: GlyphId, character: char) -> Result<Glyph, Error> {
        let (face, size, location) = (self.face(file)?, Size::unscaled(), LocationRef::default());
        let units = face.glyph_metrics(size, location).advance_width(id);
        let units_an_em = f32::from(face.metrics(size, location).units_per_em);
        Ok(Glyph {
            character,
            file,
            data: self.data(file)?,
            id,
            advance: units.unwrap_or_default() * EM as f32 / units_an_em,
            offset: (0.0, 0.0),
        })
    }
}

fn ligature(face: &FontRef, first: GlyphId, rest: &[GlyphId]) -> Option<GlyphId> {
    let lookups = face.gsub().ok()?.lookup_list().ok()?.lookups();
    lookups.iter().flatten().find_map(|lookup| {
        let SubstitutionSubtables::Ligature(tables) = lookup.subtables().ok()? else {
            return None;
        };
        tables.iter().flatten().find_map(|table| {
            let index = table.coverage().ok()?.get(first)?;
            let set = table.ligature_sets().get(index.into()).ok()?;
            let found = set.ligatures().iter().flatten().find(|ligature| {
                let parts = ligature.component_glyph_ids().iter();
                parts
                    .map(|id| GlyphId::from(id.get()))
                    .eq(rest.iter().copied())
            });
            Some(found?.ligature_glyph().into())
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_em_is_droids_own() {
        let metrics = Fonts::embedded()
            .face(File::Text)
            .unwrap()
            .metrics(Size::unscaled(), LocationRef::default());
        assert_eq!(i32::from(metrics.units_per_em), EM);
    }
}
