//! Masks from pictures: drawings, logos and photographs.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GrayAlphaImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, LumaA,
};
use treadlight_maze::Mask;

use crate::Error;

/// Up to this many pixels a side, a picture is taken to be drawn cell by cell.
const PIXEL_ART: u32 = 100;
const DEFAULT_SIZE: u32 = 60;
/// Larger pictures are averaged down to this, which also smooths a camera's noise.
const WORKING_SIDE: u32 = 2048;
/// Light and dark must differ by this much, out of 255, to be more than noise.
const LEAST_CONTRAST: u64 = 16;
/// A part this many times smaller than all the dark together is dust, and not worth a bridge.
const SPECK: usize = 500;

pub(super) fn read(bytes: &[u8], format: ImageFormat, max_pixels: u64) -> Result<Mask, Error> {
    let picture = decode(bytes, format, max_pixels)?;
    let (width, height) = picture.dimensions();
    let mut dark = dark_pixels(&picture);
    let is_pixel_art = width.max(height) <= PIXEL_ART;
    if !is_pixel_art {
        remove_specks(&mut dark, width as usize);
    }
    if !dark.contains(&true) {
        return Err(Error::BlankPicture);
    }
    let mask = Mask::from_fn((width, height), |x, y| dark[(y * width + x) as usize])?;
    Ok(if is_pixel_art {
        mask
    } else {
        mask.with_default_size(DEFAULT_SIZE)
    })
}

/// Upright, grey and no larger than it needs to be.
fn decode(bytes: &[u8], format: ImageFormat, limit: u64) -> Result<GrayAlphaImage, Error> {
    let damaged = |error: ImageError| Error::BadPicture {
        reason: error.to_string().trim().to_owned(),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(limit.saturating_mul(8).max(16 << 20));
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let [width, height] = <[u32; 2]>::from(decoder.dimensions()).map(u64::from);
    if width * height > limit {
        return Err(Error::PictureTooLarge {
            width,
            height,
            limit,
        });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if width.max(height) > u64::from(WORKING_SIDE) {
        picture = picture.thumbnail(WORKING_SIDE, WORKING_SIDE);
    }
    picture.apply_orientation(orientation);
    Ok(picture.into_luma_alpha8())
}

fn dark_pixels(picture: &GrayAlphaImage) -> Vec<bool> {
    let on_white = |&LumaA([light, alpha]): &LumaA<u8>| {
        255 - (u32::from(255 - light) * u32::from(alpha) / 255) as u8
    };
    let is_opaque = |&LumaA([_, alpha]): &LumaA<u8>| alpha >= 128;
    let mut histogram = [0; 256];
    picture
        .pixels()
        .for_each(|pixel| histogram[usize::from(on_white(pixel))] += 1);
    match threshold(&histogram) {
        Some(darkest_light) => picture
            .pixels()
            .map(|pixel| on_white(pixel) < darkest_light)
            .collect(),
        None if picture.pixels().all(is_opaque) => picture
            .pixels()
            .map(|pixel| on_white(pixel) < 128)
            .collect(),
        // A white logo on a clear ground can only mean its own outline.
        None => picture.pixels().map(is_opaque).collect(),
    }
}

/// The level that best parts light from dark (Otsu's method), so that a dim photograph and a pale
/// crayon both work. There is none in a picture of one tone.
fn threshold(histogram: &[u64; 256]) -> Option<u8> {
    let weighted = |levels: &[u64], first: u64| {
        levels
            .iter()
            .zip(first..)
            .map(|(count, level)| count * level)
            .sum::<u64>()
    };
    let splits = (1..=u8::MAX).filter_map(|level| {
        let (dark, light) = histogram.split_at(usize::from(level));
        let (darks, lights) = (dark.iter().sum::<u64>(), light.iter().sum::<u64>());
        let contrast = weighted(light, level.into()).checked_div(lights)?
            - weighted(dark, 0).checked_div(darks)?;
        Some((darks * lights * contrast * contrast, contrast, level))
    });
    splits
        .max()
        .filter(|&(_, contrast, _)| contrast >= LEAST_CONTRAST)
        .map(|(_, _, level)| level)
}

fn remove_specks(dark: &mut [bool], width: usize) {
    let mut unseen = dark.to_vec();
    let total = dark.iter().filter(|&&is_dark| is_dark).count();
    let (mut specks, mut part) = (Vec::new(), Vec::new());
    for first in 0..dark.len() {
        part.clear();
        part.extend(std::mem::take(&mut unseen[first]).then_some(first));
        let mut searched = 0;
        while let Some(&pixel) = part.get(searched) {
            searched += 1;
            let x = pixel % width;
            let around = [
                (x > 0).then(|| pixel - 1),
                (x + 1 < width).then_some(pixel + 1),
                pixel.checked_sub(width),
                Some(pixel + width),
            ];
            part.extend(
                around
                    .into_iter()
                    .flatten()
                    .filter(|&next| unseen.get_mut(next).is_some_and(std::mem::take)),
            );
        }
        if part.len() * SPECK < total {
            specks.extend(&part);
        }
    }
    // When dots are most of the picture, as in a halftone, they are the picture.
    if 2 * specks.len() < total {
        specks
            .into_iter()
            .for_each(|pixel: usize| dark[pixel] = false);
    }
}
