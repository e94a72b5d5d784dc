//! A file or picture read as an outline, with what the user should be told about it.

use std::fmt;

use image::{DynamicImage, ImageBuffer, Rgba, RgbaImage};
use treadlight_maze::Mask;

use super::bitmap::Bitmap;
use super::file::{self, Content, MAX_PIXELS, Picture};
use super::trace::{self, View};
use super::{picture, pixels, typed};
use crate::Error;

/// Cells on the longer side of a picture's maze, unless the spec has a size.
const DEFAULT_SIZE: u32 = 60;

/// One way to read a file or a picture as an outline.
///
/// ```
/// use treadlight_print::mask::Reading;
///
/// // A white disc on black.
/// let pixel = |at: i32| {
///     let is_inside = (at % 99 - 49).pow(2) + (at / 99 - 49).pow(2) < 900;
///     if is_inside { [255; 4] } else { [0, 0, 0, 255] }
/// };
/// let rgba: Vec<u8> = (0..99 * 99).flat_map(pixel).collect();
///
/// let disc = Reading::trace_pixels(99, 99, &rgba)?[0].mask()?;
/// let middle = disc.size().width / 2;
/// assert!(disc.contains(middle, middle) && !disc.contains(0, 0));
/// # Ok::<(), treadlight_print::Error>(())
/// ```
#[derive(Clone)]
pub struct Reading {
    squares: Bitmap,
    /// Where the squares lie in the picture, unless they are all of it.
    view: Option<View>,
    source: Source,
    notice: Option<Notice>,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Text,
    PixelArt,
    Picture,
}

/// Something about a [`Reading`] that its user may not expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The text has `X` and `.`, so `.` is a cell and `X` is none.
    DotsAreCells,
    /// The text has `X` and spaces, so `X` is a cell.
    CrossesAreCells,
    /// The picture is dark round its edge, so its light parts are the cells.
    LightOnDark,
    /// The SVG has images that are other files, or of a format that is not drawn.
    SvgPartsLeftOut,
}

impl Reading {
    /// The most readings that tracing gives.
    pub const MAX_TRACED: usize = 4;

    /// Reads a file that was made as a mask: text, or a picture that [`trace`](Self::trace) reads.
    ///
    /// In text, `#` is a cell, and `.` or a space is none. In text without `#`, `X` is none beside
    /// dots, which are then the cells, and a cell beside spaces. In a picture, what lies round the
    /// edge is no cell, whether it is light, clear or dark. Unless the spec has a size, a character
    /// is one cell, and so is a pixel of a picture up to 100 a side; a larger picture becomes 60
    /// cells on its longer side.
    pub fn literal(bytes: &[u8], max_pixels: u64) -> Result<Self, Error> {
        let picture = match file::read(bytes, max_pixels)? {
            Content::Text(text) => return Self::of_text(&text),
            Content::Picture(picture) => picture,
        };
        let (squares, is_light) = picture::read(&picture);
        Ok(Self {
            squares,
            view: None,
            source: match picture::is_pixel_art(&picture) {
                true => Source::PixelArt,
                false => Source::Picture,
            },
            notice: is_light
                .then_some(Notice::LightOnDark)
                .or(parts_left_out(&picture)),
        })
    }

    /// Like [`literal`](Self::literal), for text alone.
    pub fn typed(bytes: &[u8]) -> Result<Self, Error> {
        Self::of_text(&file::text(bytes)?)
    }

    /// Finds the subject of a picture, whatever its colours, and fills it if it is a line drawing.
    /// Gives one to [`MAX_TRACED`](Self::MAX_TRACED) plausible readings, best first.
    ///
    /// It reads PNG and JPEG and, with the default feature `more-formats`, WebP, GIF, BMP, TIFF and SVG.
    /// A picture of over `max_pixels` is refused before it is decoded, and an SVG is drawn within
    /// that many. [`MAX_PIXELS`] suits a user's own files.
    pub fn trace(bytes: &[u8], max_pixels: u64) -> Result<Vec<Self>, Error> {
        match file::read(bytes, max_pixels)? {
            Content::Text(_) => Err(Error::UnknownPictureFormat),
            Content::Picture(picture) => {
                Self::traced(&working_image(&picture), parts_left_out(&picture))
            }
        }
    }

    /// Like [`trace`](Self::trace), for up to [`MAX_PIXELS`] that are already decoded: four bytes
    /// each in reading order, not premultiplied, as in a canvas's `ImageData`. Tracing looks at
    /// no more than 1,024 a side.
    pub fn trace_pixels(width: u32, height: u32, rgba: &[u8]) -> Result<Vec<Self>, Error> {
        file::check_size(width, height, MAX_PIXELS)?;
        let image = ImageBuffer::<Rgba<u8>, _>::from_raw(width, height, rgba)
            .filter(|image| 4 * image.pixels().len() == rgba.len())
            .ok_or_else(|| Error::BadPicture {
                reason: format!("{} bytes are not {width}x{height} RGBA pixels", rgba.len()),
            })?;
        let size = trace::working_size(width, height);
        Self::traced(&pixels::averaged_buffer(&image, size), None)
    }

    /// The outline. Fails if it has no cells.
    pub fn mask(&self) -> Result<Mask, Error> {
        if self.source != Source::Text && self.squares.area() == 0 {
            return Err(Error::BlankPicture);
        }
        self.sized(&self.squares)
    }

    /// All the rest of the text or picture, margins included. Fails if that is nothing.
    pub fn inverted(&self) -> Result<Mask, Error> {
        self.sized(&match &self.view {
            Some(view) => view.restore(&self.squares).not(),
            None => self.squares.not(),
        })
    }

    /// What to tell the user, if anything.
    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    fn sized(&self, squares: &Bitmap) -> Result<Mask, Error> {
        let mask = squares.to_mask()?;
        Ok(match self.source {
            Source::Picture => mask.with_default_size(DEFAULT_SIZE),
            Source::Text | Source::PixelArt => mask,
        })
    }

    fn of_text(text: &str) -> Result<Self, Error> {
        let (squares, taken) = typed::read(text)?;
        Ok(Self {
            squares,
            view: None,
            source: Source::Text,
            notice: taken.map(|character| match character {
                '.' => Notice::DotsAreCells,
                _ => Notice::CrossesAreCells,
            }),
        })
    }

    fn traced(image: &RgbaImage, notice: Option<Notice>) -> Result<Vec<Self>, Error> {
        let readings: Vec<_> = (trace::shapes(image, Self::MAX_TRACED).into_iter())
            .map(|shape| Self {
                squares: shape.squares,
                view: Some(shape.view),
                source: Source::Picture,
                notice,
            })
            .collect();
        if readings.is_empty() {
            return Err(Error::NoSubject);
        }
        Ok(readings)
    }
}

impl fmt::Debug for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Reading")
            .field("notice", &self.notice)
            .finish_non_exhaustive()
    }
}

fn working_image(picture: &Picture) -> RgbaImage {
    let size = trace::working_size(picture.image.width(), picture.image.height());
    let mut image = DynamicImage::from(pixels::averaged(&picture.image, size));
    image.apply_orientation(picture.orientation);
    image.into_rgba8()
}

fn parts_left_out(picture: &Picture) -> Option<Notice> {
    picture.lacks_parts.then_some(Notice::SvgPartsLeftOut)
}
