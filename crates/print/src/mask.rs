//! Reads a [`Mask`] from a text file, a picture or a word.
//!
//! ```
//! use treadlight_maze::Spec;
//! use treadlight_print::mask;
//!
//! let frame = mask::from_bytes(b"####\r\n#  #\r\n####\r\n")?;
//! assert_eq!(Spec::new().mask(frame).build()?.cell_count(), 10);
//! # Ok::<(), treadlight_print::Error>(())
//! ```

mod letters;
mod picture;
mod typed;
mod word;

use image::ImageFormat;
use treadlight_maze::Mask;

use crate::{Error, decode_text};
pub use word::{MAX_WORD_LENGTH, from_word};

/// The most pixels that [`from_bytes`] decodes.
pub const MAX_PIXELS: u64 = 120_000_000;

/// Reads text, a PNG or a JPEG, told apart by content.
///
/// In text, `#` is a cell, and `.` or a space is none. In a picture, dark is a cell and
/// transparent is none. Unless the spec has a size, a character is one cell, and so is a pixel of
/// a picture up to 100 a side; a larger picture becomes 60 cells on its longer side.
pub fn from_bytes(bytes: &[u8]) -> Result<Mask, Error> {
    from_bytes_within(bytes, MAX_PIXELS)
}

/// Like [`from_bytes`], but refuses a picture of over `max_pixels` before decoding it. Decoding
/// takes up to 10 bytes a pixel.
pub fn from_bytes_within(bytes: &[u8], max_pixels: u64) -> Result<Mask, Error> {
    match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
            picture::read(bytes, format, max_pixels)
        }
        Ok(_) => Err(Error::UnknownMaskFormat),
        Err(_) => typed::read(&decode_text(bytes).map_err(|_| Error::UnknownMaskFormat)?),
    }
}
