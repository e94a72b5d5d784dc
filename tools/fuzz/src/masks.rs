//! A mask file or a word is refused, or gives a perfect maze.

use treadlight_print::mask::{self, Reading};

use crate::carve;

pub fn run(bytes: &[u8]) {
    [Reading::literal(bytes, carve::MAX_PIXELS).and_then(|reading| reading.mask())]
        .into_iter()
        .chain(str::from_utf8(bytes).map(mask::from_word))
        .flatten()
        .for_each(carve::check);
}
