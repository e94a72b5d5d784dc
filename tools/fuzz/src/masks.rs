//! A mask file or a word is refused, or gives a perfect maze.

use treadlight_print::mask;

use crate::carve;

pub fn run(bytes: &[u8]) {
    [mask::from_bytes_within(bytes, carve::MAX_PIXELS)]
        .into_iter()
        .chain(str::from_utf8(bytes).map(mask::from_word))
        .flatten()
        .for_each(carve::check);
}
