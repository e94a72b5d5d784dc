//! Sets an SVG's text in the embedded fonts, whichever it names, so that no font file is opened.

use resvg::usvg::{Font, FontData, FontKey, FontResolver};

use crate::Fonts;
use crate::fonts::File;

/// A key is a place in this list. The last two have what Roboto lacks.
const FILES: [File; 4] = [File::Regular, File::Bold, File::Text, File::Emoji];
const LIGHTEST_BOLD: u16 = 600;

pub(super) struct Embedded;

impl FontResolver for Embedded {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.weight() >= LIGHTEST_BOLD).into()))
    }

    fn select_fallback(&self, character: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        let has_it =
            |&file: &File| matches!(Fonts::embedded().find(character, &[file]), Ok(Some(_)));
        Some(FontKey(FILES.iter().position(has_it)? as u64))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let data = Fonts::embedded().data(*FILES.get(key.0 as usize)?).ok()?;
        Some(FontData::new(data, 0))
    }
}
