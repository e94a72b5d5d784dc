//! The print crate, through its public interface alone.

mod pictures;
mod print;

use treadlight_maze::Mask;
use treadlight_print::Error;
use treadlight_print::mask::{MAX_PIXELS, Reading};

fn read_mask(file: &[u8]) -> Result<Mask, Error> {
    Reading::literal(file, MAX_PIXELS)?.mask()
}
