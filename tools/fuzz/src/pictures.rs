//! A traced picture is refused, or gives a perfect maze. Tracing is so slow that it has a target of its own.

use treadlight_print::mask::Reading;

use crate::carve;

pub fn run(bytes: &[u8]) {
    let mut readings = Reading::trace(bytes, carve::MAX_PIXELS).unwrap_or_default();
    readings.extend(Reading::literal(bytes, carve::MAX_PIXELS));
    // Only inputs that begin with this mark are taken as pixels, or every damaged file would be traced.
    if let [b'P', width, height, rgba @ ..] = bytes {
        let (width, height) = (u32::from(width % 32), u32::from(height % 32));
        let rgba = rgba
            .iter()
            .copied()
            .cycle()
            .take((4 * width * height) as usize);
        readings.extend(
            Reading::trace_pixels(width, height, &rgba.collect::<Vec<_>>()).unwrap_or_default(),
        );
    }
    (readings.iter())
        .flat_map(|reading| [reading.mask(), reading.inverted()])
        .flatten()
        .for_each(carve::check);
}
