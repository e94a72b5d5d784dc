//! The literal reading of a picture: its two tones are cell and none.

use image::{DynamicImage, GrayAlphaImage, LumaA};

use super::bitmap::{Bitmap, Point};
use super::file::Picture;
use super::pixels;

/// Up to this many pixels a side, a picture is taken to be drawn cell by cell.
const PIXEL_ART: u32 = 100;
/// Larger pictures are averaged down to this, which also smooths a camera's noise.
const WORKING_SIDE: u32 = 2048;
/// Light and dark must differ by this much, out of 255, to be more than noise.
const LEAST_CONTRAST: u64 = 16;
/// A part this many times smaller than all the dark together is dust, and not worth a bridge.
const SPECK: usize = 500;
/// Two readings agree if they differ in less than one part in this many.
const AGREEMENT: usize = 20;

pub(super) fn is_pixel_art(picture: &Picture) -> bool {
    picture.image.width().max(picture.image.height()) <= PIXEL_ART
}

/// Gives the cells, and whether they are the light parts. They are if most of the edge is dark: a
/// dark shape that is cropped closely touches the edge too, but seldom two thirds of it.
pub(super) fn read(picture: &Picture) -> (Bitmap, bool) {
    let dark = dark_parts(picture);
    let edge = dark.map(|_| true).rim();
    let is_light = 3 * edge.and(&dark).area() > 2 * edge.area() && dark.not().area() > 0;
    (if is_light { dark.not() } else { dark }, is_light)
}

fn dark_parts(picture: &Picture) -> Bitmap {
    let image = &picture.image;
    let upright_dark = |mut image: DynamicImage| {
        image.apply_orientation(picture.orientation);
        dark_pixels(&image.into_luma_alpha8())
    };
    if is_pixel_art(picture) {
        return upright_dark(image.clone());
    }
    if image.width().max(image.height()) <= WORKING_SIDE {
        return without_specks(upright_dark(image.clone()));
    }
    let shrunk = image.thumbnail(WORKING_SIDE, WORKING_SIDE);
    let size = (shrunk.width(), shrunk.height());
    let unweighted = upright_dark(shrunk);
    if !image.has_alpha() {
        return without_specks(unweighted);
    }
    // `thumbnail` lets the hidden colour of clear pixels into the edges, which can outweigh a pale
    // subject. Saved seeds depend on its exact edges, so it stands wherever it did no harm.
    let weighted = upright_dark(pixels::averaged(image, size).into());
    without_specks(if weighted.agrees_with(&unweighted, AGREEMENT) {
        unweighted
    } else {
        weighted
    })
}

fn dark_pixels(picture: &GrayAlphaImage) -> Bitmap {
    let on_white = |&LumaA([light, alpha]): &LumaA<u8>| {
        255 - (u32::from(255 - light) * u32::from(alpha) / 255) as u8
    };
    let is_opaque = |&LumaA([_, alpha]): &LumaA<u8>| alpha >= 128;
    let mut histogram = [0; 256];
    picture
        .pixels()
        .for_each(|pixel| histogram[usize::from(on_white(pixel))] += 1);
    let select = |is_cell: &dyn Fn(&LumaA<u8>) -> bool| {
        Bitmap::from_fn(picture.width() as i32, picture.height() as i32, |(x, y)| {
            is_cell(picture.get_pixel(x as u32, y as u32))
        })
    };
    match threshold(&histogram) {
        Some(darkest_light) => select(&|pixel| on_white(pixel) < darkest_light),
        None if picture.pixels().all(is_opaque) => select(&|pixel| on_white(pixel) < 128),
        // A white logo on a clear ground can only mean its own outline.
        None => select(&is_opaque),
    }
}

/// The level that best parts light from dark (Otsu's method), so that a dim photograph and a pale
/// crayon both work. There is none in a picture of one tone.
pub(super) fn threshold(histogram: &[u64; 256]) -> Option<u8> {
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

fn without_specks(dark: Bitmap) -> Bitmap {
    let total = dark.area();
    let mut parts = dark.parts();
    parts.retain(|part| part.len() * SPECK < total);
    let specks: Vec<Point> = parts.concat();
    // When dots are most of the picture, as in a halftone, they are the picture.
    if 2 * specks.len() < total {
        dark.without(&dark.with_only(&specks))
    } else {
        dark
    }
}
