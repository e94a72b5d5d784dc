//! Outlines from pictures, typed masks, emoji and the gallery.

mod contours;
mod emoji;
#[cfg(feature = "more-formats")]
mod formats;
mod gallery;
mod literal;
mod pinned;
mod subjects;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use treadlight_maze::Mask;
use treadlight_print::mask::{MAX_PIXELS, Reading};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];

fn input(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures/inputs");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

fn best(bytes: &[u8]) -> Mask {
    Reading::trace(bytes, MAX_PIXELS).unwrap()[0]
        .mask()
        .unwrap()
}

/// A fish in a picture 32 wide and 24 high, as `fish.svg` has it.
fn fish(x: f32, y: f32) -> bool {
    ((x - 13.0) / 10.0).hypot((y - 12.0) / 7.0) <= 1.0
        || (x <= 29.0 && (y - 12.0).abs() <= (x - 21.0) * 0.75)
}

fn oval(x: f32, y: f32) -> bool {
    ((x - 16.0) / 12.8).hypot((y - 12.0) / 8.0) <= 1.0
}

/// Paints a picture of that width, 32 by 24 in the painter's units.
fn painted(width: u32, paint: impl Fn(f32, f32) -> [u8; 4]) -> RgbaImage {
    let place = |pixel: u32| (pixel as f32 + 0.5) * 32.0 / width as f32;
    RgbaImage::from_fn(width, width * 3 / 4, |x, y| Rgba(paint(place(x), place(y))))
}

fn encoded(picture: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let picture = match format {
        ImageFormat::Jpeg => DynamicImage::from(picture).into_rgb8().into(),
        _ => DynamicImage::from(picture),
    };
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The mask's cells at its default size must overlap the shape's by nine tenths.
#[track_caller]
fn assert_shape(mask: &Mask, shape: impl Fn(f32, f32) -> bool, case: &str) {
    let cells = |mask: &Mask| mask.fitted(mask.default_size()).unwrap();
    let found = cells(mask);
    let wanted = Mask::from_fn((640, 480), |x, y| shape(x as f32 / 20.0, y as f32 / 20.0)).unwrap();
    let wanted = cells(&wanted.with_default_size(mask.default_size()));
    let count = |rule: fn(bool, bool) -> bool| {
        let squares = (0..100).flat_map(|y| (0..100).map(move |x| (x, y)));
        squares
            .filter(|&(x, y)| rule(found.contains(x, y), wanted.contains(x, y)))
            .count()
    };
    let (both, either) = (
        count(|one, other| one && other),
        count(|one, other| one || other),
    );
    assert!(
        10 * both >= 9 * either,
        "{case}: {both} of {either}\n{found}"
    );
}
