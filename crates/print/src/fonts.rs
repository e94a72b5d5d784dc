//! The font files, as a value that is passed to whatever sets text.

use std::{borrow::Cow, fmt};

use skrifa::{
    FontRef, GlyphId, MetadataProvider, Tag,
    raw::{TableProvider, tables::glyf::Glyph},
};
use write_fonts::FontBuilder;

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum File {
    /// Droid Sans Fallback, for words as mazes and for East Asian text.
    Text,
    /// `Text` with the outlines of Latin letters alone, at a tenth of its size.
    LatinText,
    Emoji,
    /// Roboto, for Latin, Greek and Cyrillic text.
    Regular,
    Bold,
    Arabic,
    Devanagari,
    Hebrew,
    Thai,
    Bengali,
    Tamil,
}

impl File {
    /// The font of a character whose script has to be shaped.
    pub(crate) fn of_script(character: char) -> Option<Self> {
        Some(match character {
            '\u{590}'..'\u{600}' | '\u{fb1d}'..'\u{fb50}' => Self::Hebrew,
            '\u{600}'..'\u{700}' | '\u{750}'..'\u{780}' | '\u{8a0}'..'\u{900}' => Self::Arabic,
            '\u{fb50}'..'\u{fe00}' | '\u{fe70}'..'\u{feff}' => Self::Arabic,
            '\u{900}'..'\u{980}' => Self::Devanagari,
            '\u{980}'..'\u{a00}' => Self::Bengali,
            '\u{b80}'..'\u{c00}' => Self::Tamil,
            '\u{e00}'..'\u{e80}' => Self::Thai,
            _ => return None,
        })
    }
}

/// In the order of [`File`].
const NAMES: [&str; 11] = [
    "text.ttf",
    "text-latin.ttf",
    "emoji.ttf",
    "regular.ttf",
    "bold.ttf",
    "arabic.ttf",
    "devanagari.ttf",
    "hebrew.otf",
    "thai.otf",
    "bengali.otf",
    "tamil.otf",
];

/// The fonts that are at hand.
///
/// Most programs use [`embedded`](Self::embedded). One that has to be small, such as a web page's,
/// starts with [`default`](Self::default), which has none, and adds each file that an
/// [`Error::FontNotLoaded`] names.
#[derive(Clone, Copy, Default)]
pub struct Fonts([Option<&'static [u8]>; NAMES.len()]);

impl Fonts {
    /// Every font. A program that never calls this does not hold them.
    pub fn embedded() -> Self {
        let droid = mupdf_fonts_droid::cjk_font(0, false).map(|font| font.data);
        Self([
            droid,
            droid,
            Some(uzor_fonts::NOTO_EMOJI),
            Some(uzor_fonts::ROBOTO_REGULAR),
            Some(uzor_fonts::ROBOTO_BOLD),
            Some(uzor_fonts::NOTO_SANS_ARABIC),
            Some(uzor_fonts::NOTO_SANS_DEVANAGARI),
            Some(include_bytes!(concat!(env!("OUT_DIR"), "/Hebrew"))),
            Some(include_bytes!(concat!(env!("OUT_DIR"), "/Thai"))),
            Some(include_bytes!(concat!(env!("OUT_DIR"), "/Bengali"))),
            Some(include_bytes!(concat!(env!("OUT_DIR"), "/Tamil"))),
        ])
    }

    /// Every file that may be asked for, by name.
    pub fn files() -> impl Iterator<Item = (&'static str, Cow<'static, [u8]>)> {
        let files = NAMES.into_iter().zip(Self::embedded().0);
        files.filter_map(
            |(name, data)| match name == NAMES[File::LatinText as usize] {
                true => Some((name, latin_part(data?)?.into())),
                false => Some((name, data?.into())),
            },
        )
    }

    /// Adds one of the [`files`](Self::files), and tells whether it is one and is sound.
    pub fn insert(&mut self, name: &str, data: &'static [u8]) -> bool {
        let index = NAMES.iter().position(|&known| known == name);
        let index = index.filter(|_| FontRef::new(data).is_ok());
        index.inspect(|&index| self.0[index] = Some(data)).is_some()
    }

    pub(crate) fn data(&self, file: File) -> Result<&'static [u8], Error> {
        let whole = self.0[File::Text as usize].filter(|_| file == File::LatinText);
        (whole.or(self.0[file as usize])).ok_or(Error::FontNotLoaded {
            name: NAMES[file as usize],
        })
    }

    pub(crate) fn face(&self, file: File) -> Result<FontRef<'static>, Error> {
        Ok(FontRef::new(self.data(file)?).expect("it was checked when it was added"))
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Fonts").finish_non_exhaustive()
    }
}

/// Whether `LatinText` has its outline.
pub(crate) fn is_latin(character: char) -> bool {
    matches!(character, ..'\u{250}' | '\u{2000}'..'\u{2070}')
}

/// Glyphs keep their numbers and widths, so text is set exactly as with the whole font.
fn latin_part(data: &[u8]) -> Option<Vec<u8>> {
    let (font, glyf) = (FontRef::new(data).ok()?, Tag::new(b"glyf"));
    let latin = font
        .charmap()
        .mappings()
        .filter(|&(code, _)| char::from_u32(code).is_some_and(is_latin));
    let mut waiting: Vec<_> = latin
        .map(|(_, glyph)| glyph)
        .chain([GlyphId::NOTDEF])
        .collect();
    let (offsets, outlines) = (font.loca(None).ok()?, font.table_data(glyf)?);
    let (glyphs, mut kept) = (font.glyf().ok()?, Vec::new());
    while let Some(glyph) = waiting.pop() {
        kept.push(glyph.to_u32() as usize);
        // An accented letter is drawn from other glyphs.
        if let Some(Glyph::Composite(whole)) = offsets.get_glyf(glyph, &glyphs).ok()? {
            waiting.extend(whole.components().map(|part| GlyphId::from(part.glyph)));
        }
    }
    let (mut new_offsets, mut new_outlines) = (vec![0; 4], Vec::new());
    for glyph in 0..offsets.len() {
        if kept.contains(&glyph) {
            let [start, end] = [offsets.get_raw(glyph)?, offsets.get_raw(glyph + 1)?];
            new_outlines.extend(outlines.as_bytes().get(start as usize..end as usize)?);
        }
        new_offsets.extend((new_outlines.len() as u32).to_be_bytes());
    }
    let mut builder = FontBuilder::new();
    builder
        .add_raw(glyf, new_outlines)
        .add_raw(Tag::new(b"loca"), new_offsets);
    Some(builder.copy_missing_tables(font).build())
}

#[cfg(test)]
mod tests {
    use skrifa::{instance::Size, outline::pen::SvgPen};

    use super::*;

    #[test]
    fn the_latin_part_draws_every_latin_letter_as_the_whole_font_does() {
        let whole = Fonts::embedded().data(File::Text).unwrap();
        let part = latin_part(whole).unwrap();
        let outline = |data, character| {
            let (font, mut pen) = (FontRef::new(data).unwrap(), SvgPen::new());
            let glyph = font.outline_glyphs().get(font.charmap().map(character)?)?;
            glyph.draw(Size::unscaled(), &mut pen).unwrap();
            Some(pen.to_string())
        };
        for character in ('\0'..'\u{3000}').filter(|&it| is_latin(it)) {
            assert_eq!(
                outline(&part, character),
                outline(whole, character),
                "{character}"
            );
        }
        assert_ne!(outline(&part, '한'), outline(whole, '한'));
    }
}
