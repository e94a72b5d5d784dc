//! An SVG is refused, or is drawn within the limits on time and memory.

use treadlight_print::mask::Reading;

use crate::{carve::MAX_PIXELS, repeats::expanded};

/// The input is the picture's content, so that no time goes on finding its root element.
pub fn run(bytes: &[u8]) {
    let root = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">"#;
    Reading::literal(
        &[root, &expanded(bytes)[..], b"</svg>"].concat(),
        MAX_PIXELS,
    )
    .ok();
}
