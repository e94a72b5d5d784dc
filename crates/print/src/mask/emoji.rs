//! Emoji as solid shapes, from the line drawings of Noto Emoji. Its licence is in `LICENSE-EMOJI`.

use skrifa::instance::Size;
use skrifa::{FontRef, MetadataProvider};

use super::bitmap::Bitmap;
use super::letters::{Outline, Span};
use crate::glyph::Glyph;

/// Squares that an emoji takes in a line. All of the font's glyphs are this wide, once shrunk.
pub(super) const WIDTH: i32 = 130;
const SHRINK: i32 = 10;
/// Where the glyph's origin lies on a canvas that holds any of them with a margin.
const ORIGIN: (i32, i32) = (10, 105);
const CANVAS: i32 = 150;
/// Rows to raise it by, so that its middle is level with that of the letters.
const RAISE: i32 = 10;
/// The font's lightest, which leaves the gaps between legs and petals open.
const WEIGHT: f32 = 300.0;
/// A little over half the width of the font's lines.
const LINE_RADIUS: i32 = 2;

/// The squares of its shape, counted from the origin as a letter's are.
pub(super) fn fill(glyph: Glyph) -> Vec<Span> {
    let mut outline = Outline::default();
    let face = FontRef::new(glyph.data).expect("the glyph came from it");
    let lightest = face.axes().location([("wght", WEIGHT)]);
    (face.outline_glyphs().get(glyph.id))
        .and_then(|drawing| {
            drawing
                .draw((Size::unscaled(), &lightest), &mut outline)
                .ok()
        })
        .expect("the embedded font is sound");
    outline.shrink(SHRINK);
    let mut ink = Bitmap::from_fn(CANVAS, CANVAS, |_| false);
    for Span { y, columns } in outline.inside() {
        columns.for_each(|x| ink.set((x + ORIGIN.0, y + ORIGIN.1), true));
    }
    let span = |(x, y)| Span {
        y: y - ORIGIN.1 - RAISE,
        columns: x - ORIGIN.0..x - ORIGIN.0 + 1,
    };
    shape(&ink).points().map(span).collect()
}

/// The silhouette. One that is nearly round or square, such as a face, tells nothing by itself,
/// so it has its features cut out.
fn shape(ink: &Bitmap) -> Bitmap {
    let solid = ink.filled();
    let silhouette = with_wide_lines(&solid).filled();
    let radius = solid.inradius() as usize;
    if 11 * radius * radius < 2 * solid.area() {
        return silhouette;
    }
    if 4 * ink.area() > 3 * solid.area() {
        return ink.clone();
    }
    let core = solid.eroded(2 * LINE_RADIUS);
    let mut features = [ink.parts(), ink.opened(LINE_RADIUS + 1).parts()].concat();
    features.retain(|part| part.iter().all(|&at| core.get(at)));
    // A ring round most of it is a second outline, and cutting along it would leave only a rim.
    features.retain(|part| 3 * ink.with_only(part).filled().area() < solid.area());
    let mut cuts = ink.with_only(features.iter().flatten()).filled();
    // A ball or a key with no features of that kind has only its lines to show.
    if 9 * radius * radius > 2 * solid.area() && 25 * cuts.area() < solid.area() {
        cuts = cuts.or(&ink.and(&solid.eroded(4 * LINE_RADIUS)));
    }
    silhouette.without(&with_wide_lines(&cuts))
}

/// Whiskers, stems and smiles have to be more than a cell wide.
fn with_wide_lines(shape: &Bitmap) -> Bitmap {
    let lines = shape.without(&shape.opened(LINE_RADIUS).dilated(1));
    shape.or(&lines.dilated(1))
}
