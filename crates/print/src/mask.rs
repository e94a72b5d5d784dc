//! Reads a [`Mask`] from a text file, a picture or a word.
//!
//! | For | See |
//! |---|---|
//! | The subject of any picture | [`Reading::trace`], [`Reading::trace_pixels`] |
//! | A mask that was typed or drawn as one | [`Reading::literal`] |
//! | A word or an emoji | [`from_word`], [`from_word_with_contour`] |
//! | A ready-made outline | [`gallery`] |
//!
//! ```
//! use treadlight_maze::Spec;
//! use treadlight_print::mask::{MAX_PIXELS, Reading};
//!
//! let frame = Reading::literal(b"####\r\n#  #\r\n####\r\n", MAX_PIXELS)?.mask()?;
//! assert_eq!(Spec::new().mask(frame).build()?.cell_count(), 10);
//! # Ok::<(), treadlight_print::Error>(())
//! ```

mod bitmap;
mod emoji;
mod file;
pub mod gallery;
pub(crate) mod letters;
mod picture;
mod pixels;
mod reading;
mod reduce;
#[cfg(feature = "more-formats")]
mod svg;
mod trace;
mod typed;
mod word;

pub use file::MAX_PIXELS;
pub use reading::{Notice, Reading};
pub use reduce::reduced;
pub use word::{MAX_WORD_LENGTH, from_word, from_word_in, from_word_with_contour};
