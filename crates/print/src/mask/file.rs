//! Tells files apart by content, and decodes pictures within a limit.

use std::{borrow::Cow, io::Cursor};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::Error;

/// The most pixels to decode from a user's own file. Decoding takes up to 12 bytes a pixel.
pub const MAX_PIXELS: u64 = 120_000_000;

const RASTER_FORMATS: &[ImageFormat] = &[
    ImageFormat::Png,
    ImageFormat::Jpeg,
    #[cfg(feature = "more-formats")]
    ImageFormat::WebP,
    #[cfg(feature = "more-formats")]
    ImageFormat::Gif,
    #[cfg(feature = "more-formats")]
    ImageFormat::Bmp,
    #[cfg(feature = "more-formats")]
    ImageFormat::Tiff,
];

pub(super) enum Content {
    Text(String),
    Picture(Picture),
}

pub(super) struct Picture {
    pub(super) image: DynamicImage,
    /// Not yet applied, since turning a picture is cheaper once it is shrunk.
    pub(super) orientation: Orientation,
    /// Whether an SVG has images that are not drawn.
    pub(super) lacks_parts: bool,
}

pub(super) fn read(bytes: &[u8], max_pixels: u64) -> Result<Content, Error> {
    match image::guess_format(bytes) {
        Ok(format) if RASTER_FORMATS.contains(&format) => {
            decode(bytes, format, max_pixels).map(Content::Picture)
        }
        Ok(_) => Err(Error::UnknownPictureFormat),
        Err(_) => match text(bytes)? {
            text if !text.trim_start().starts_with('<') => Ok(Content::Text(text.into())),
            #[cfg(feature = "more-formats")]
            text => {
                let (image, lacks_parts) = super::svg::draw(text.trim_start(), max_pixels)?;
                Ok(Content::Picture(Picture {
                    image: image.into(),
                    orientation: Orientation::NoTransforms,
                    lacks_parts,
                }))
            }
            #[cfg(not(feature = "more-formats"))]
            _ => Err(Error::UnknownPictureFormat),
        },
    }
}

/// UTF-8, or UTF-16 with its byte order mark.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed)
        .then_some(text)
        .ok_or(Error::UnknownPictureFormat)
}

/// An animation gives its first frame, and a TIFF its first page.
fn decode(bytes: &[u8], format: ImageFormat, limit: u64) -> Result<Picture, Error> {
    let damaged = |error: ImageError| Error::BadPicture {
        reason: error.to_string().trim().to_owned(),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(limit.saturating_mul(8).max(16 << 20));
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, limit)?;
    if format == ImageFormat::Jpeg && !jpeg_is_complete(bytes) {
        return Err(Error::BadPicture {
            reason: "the file is cut short".into(),
        });
    }
    Ok(Picture {
        orientation: decoder.orientation().unwrap_or(Orientation::NoTransforms),
        image: DynamicImage::from_decoder(decoder).map_err(damaged)?,
        lacks_parts: false,
    })
}

pub(super) fn check_size(width: u32, height: u32, limit: u64) -> Result<(), Error> {
    let [width, height] = [width, height].map(u64::from);
    match width * height {
        0 => Err(Error::BadPicture {
            reason: "it has no pixels".into(),
        }),
        pixels if pixels <= limit => Ok(()),
        _ => Err(Error::PictureTooLarge {
            width,
            height,
            limit,
        }),
    }
}

/// Whether it has its end marker: the decoder would fill in what is missing without an error.
/// Segments are stepped over, because a camera's thumbnail has an end marker of its own.
fn jpeg_is_complete(mut bytes: &[u8]) -> bool {
    loop {
        let length = match *bytes {
            [] => return false,
            [0xff, 0xd9, ..] => return true,
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
        bytes = bytes.get(length..).unwrap_or_default();
    }
}
