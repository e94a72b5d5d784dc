//! Writes numbers several times faster than `write!` does, which matters at millions a maze.

use std::io::{self, Write};

pub(crate) fn write_whole(out: &mut impl Write, number: impl itoa::Integer) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}

/// Rounds to three places. That also hides the last digits of sines, in which platforms differ.
pub(crate) fn write_decimal(out: &mut impl Write, number: f64) -> io::Result<()> {
    let thousandths = (number.abs() * 1000.0 + 0.5) as u64;
    if number < 0.0 && thousandths > 0 {
        out.write_all(b"-")?;
    }
    write_whole(out, thousandths / 1000)?;
    let digit = |place: u64| b'0' + (thousandths / place % 10) as u8;
    let length = match thousandths % 1000 {
        0 => 0,
        rest if rest % 100 == 0 => 2,
        rest if rest % 10 == 0 => 3,
        _ => 4,
    };
    out.write_all(&[b'.', digit(100), digit(10), digit(1)][..length])
}
