//! An uploaded mask as text for a link, so that it survives a reload and can be shared.
//!
//! A code is `size.default size.squares`. The squares are bits in reading order, lowest bit first,
//! each set where it differs from the one above; they are deflated, then written in URL-safe Base64.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
// Not flate2, whose larger backend the reader of workbooks turns on, since the engine's small module has this.
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, deflate::compress_to_vec};
use treadlight_maze::{Mask, Size};

use crate::limits;

#[derive(Clone, Debug, PartialEq)]
pub struct MaskCode {
    pub mask: Mask,
    /// The text that it was read from. Drawings are stored under it, and compression may change.
    code: Option<String>,
}

impl From<Mask> for MaskCode {
    fn from(mask: Mask) -> Self {
        Self { mask, code: None }
    }
}

impl FromStr for MaskCode {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        Ok(Self {
            mask: unpack(code).ok_or(())?,
            code: Some(code.into()),
        })
    }
}

/// The whole mask or, if that is too fine for a link, the mask as the largest maze would use it.
impl fmt::Display for MaskCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole =
            (self.code.clone()).or_else(|| allowed(self.mask.size()).then(|| code_of(&self.mask)));
        let code = whole.filter(|code| code.len() <= limits::MASK_CODE_CHARACTERS);
        formatter.write_str(&code.unwrap_or_else(|| {
            let coarse = treadlight_print::mask::reduced(&self.mask, limits::PAGE_SIDE as u32);
            code_of(&coarse.expect("reducing keeps every line"))
        }))
    }
}

fn code_of(mask: &Mask) -> String {
    let size = mask.size();
    let mut bits = vec![0_u8; square_count(size).div_ceil(8)];
    for (place, (x, y)) in (0..size.height)
        .flat_map(|y| (0..size.width).map(move |x| (x, y)))
        .enumerate()
    {
        let differs = mask.contains(x, y) != (y > 0 && mask.contains(x, y - 1));
        bits[place / 8] |= u8::from(differs) << (place % 8);
    }
    let packed = compress_to_vec(&bits, 9);
    format!(
        "{size}.{}.{}",
        mask.default_size(),
        URL_SAFE_NO_PAD.encode(packed)
    )
}

fn unpack(code: &str) -> Option<Mask> {
    let mut parts = (code.len() <= limits::MASK_CODE_CHARACTERS).then(|| code.splitn(3, '.'))?;
    let mut next_size = || parts.next()?.parse().ok().filter(|&size| allowed(size));
    let (size, default_size): (Size, Size) = (next_size()?, next_size()?);
    let packed = URL_SAFE_NO_PAD.decode(parts.next()?).ok()?;
    let mut bits = vec![0_u8; square_count(size).div_ceil(8)];
    let mut state = InflateState::new_boxed(DataFormat::Raw);
    let unpacked = inflate(&mut state, &packed, &mut bits, MZFlush::None);
    if unpacked.bytes_written < bits.len() {
        return None;
    }

    let width = size.width as usize;
    let mut squares = Vec::with_capacity(square_count(size));
    for place in 0..square_count(size) {
        let above = place >= width && squares[place - width];
        squares.push(above != (bits[place / 8] >> (place % 8) & 1 == 1));
    }
    let mask = Mask::from_fn(size, |x, y| squares[y as usize * width + x as usize]);
    Some(mask.ok()?.with_default_size(default_size))
}

fn allowed(size: Size) -> bool {
    size.width.max(size.height) <= limits::MASK_CODE_SIDE
}

fn square_count(size: Size) -> usize {
    size.width as usize * size.height as usize
}
