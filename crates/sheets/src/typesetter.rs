//! All that planning asks of fonts, Unicode and contours. It is behind a trait so that the engine's small
//! module holds none of their code and tables.

use treadlight_maze::{Contour, Difficulty, Mask};
use treadlight_print::lettering::{Lettering, NameError, Space};
use treadlight_print::mask::{self, gallery};
use treadlight_print::{Error as PrintError, Fonts, typeset};
use treadlight_words::{Cause, Failure};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, quoted};
use crate::exercise::{Exercise, Levelled};

const MAX_SUGGESTIONS: usize = 8;

pub(crate) trait Typesetter: Send + Sync {
    fn fonts(&self) -> Fonts;
    /// Hangul and accents arrive in parts from some systems.
    fn composed(&self, text: &str) -> String;
    /// An emoji of several parts counts as one.
    fn length(&self, text: &str) -> usize;
    fn tidy(&self, text: &str) -> String;
    fn check_heading(&self, text: &str) -> Result<(), PrintError>;
    fn word_mask(&self, word: &str, has_contour: bool) -> Result<Mask, PrintError>;
    fn gallery_mask(&self, name: &str, has_contour: bool) -> Result<Mask, Error>;
    fn contour(&self, picture: &Mask) -> Contour;
    fn exercise(&self, text: &str) -> Result<Exercise, Error>;
    fn levelled(&self, exercise: Exercise, level: Difficulty) -> Box<dyn Levelled>;
    fn has_letters(&self, word: &str) -> Result<bool, PrintError>;
    fn lettering(&self, name: &str, space: Space) -> Result<Lettering, NameError>;
    fn box_cells(&self, name: &str, space: Space) -> Result<u64, NameError>;
}

impl Typesetter for Fonts {
    fn fonts(&self) -> Fonts {
        *self
    }

    fn composed(&self, text: &str) -> String {
        text.nfc().collect()
    }

    fn length(&self, text: &str) -> usize {
        text.graphemes(true).count()
    }

    fn tidy(&self, text: &str) -> String {
        typeset::tidy(text)
    }

    fn check_heading(&self, text: &str) -> Result<(), PrintError> {
        typeset::check(text, self)
    }

    fn word_mask(&self, word: &str, has_contour: bool) -> Result<Mask, PrintError> {
        match has_contour {
            true => mask::from_word_with_contour(word, self),
            false => mask::from_word_in(word, self),
        }
    }

    fn gallery_mask(&self, name: &str, has_contour: bool) -> Result<Mask, Error> {
        let outline = gallery::find(name).ok_or_else(|| {
            let similar = Vec::from_iter(
                gallery::search(name)
                    .iter()
                    .take(MAX_SUGGESTIONS)
                    .map(|outline| outline.name()),
            );
            match similar.is_empty() {
                true => Failure::new(Cause::Invalid, "maze_outline_unknown"),
                false => Failure::new(Cause::Invalid, "maze_outline_similar")
                    .with("choices", similar.join(", ")),
            }
            .with("value", quoted(name))
        })?;
        Ok(self.word_mask(outline.emoji(), has_contour)?)
    }

    fn contour(&self, picture: &Mask) -> Contour {
        Contour::of(picture)
    }

    fn exercise(&self, text: &str) -> Result<Exercise, Error> {
        Exercise::read(text, self)
    }

    fn levelled(&self, exercise: Exercise, level: Difficulty) -> Box<dyn Levelled> {
        Box::new((exercise, level))
    }

    fn has_letters(&self, word: &str) -> Result<bool, PrintError> {
        Lettering::can_set(word, self)
    }

    fn lettering(&self, name: &str, space: Space) -> Result<Lettering, NameError> {
        Lettering::new(name, space, self)
    }

    fn box_cells(&self, name: &str, space: Space) -> Result<u64, NameError> {
        Lettering::box_cells(name, space, self)
    }
}
