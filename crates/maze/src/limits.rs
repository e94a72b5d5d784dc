//! How large a maze may be.

use crate::{Error, Size};

/// The most cells that a maze may have.
pub const MAX_CELLS: usize = 100_000_000;

/// The most cells of a maze that is designed for a difficulty, which takes some 60 bytes for each.
pub const MAX_DESIGNED_CELLS: usize = 25_000_000;

/// The largest width or height that may be asked for.
pub const MAX_SIDE: u32 = 100_000;

/// The largest width or height of a [`Mask`](crate::Mask), and of a maze made from one.
pub const MAX_MASK_SIDE: u32 = 4096;

impl Size {
    pub(crate) fn check_sides(self, limit: u32) -> Result<(), Error> {
        match self.width.max(self.height) {
            side if side > limit => Err(Error::SideTooLong { side, limit }),
            _ if self.area() == 0 => Err(Error::TooSmall { size: self }),
            _ => Ok(()),
        }
    }
}

/// With more cells than this on its longer side, a picture is filled with whole squares, whose steps
/// are then too small to see.
pub const MAX_CONTOUR_SIDE: u32 = 300;
