//! Emoji as solid shapes, from the line drawings of Noto Emoji. Its licence is in `LICENSE-EMOJI`.

use skrifa::instance::Size;
use skrifa::{FontRef, MetadataProvider};

use treadlight_maze::{Contour, Tone};

use super::bitmap::{Bitmap, Point};
use super::letters::{Outline, Span};
use crate::Error;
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

/// A contour is drawn this many times as finely as a mask.
const FINER: i32 = 2;
/// In those squares, a little over the width of a line.
const LINE: i32 = 6;
/// Spots that have three like them within this many squares are a pattern, and no eyes.
const PATTERN_REACH: i32 = 80;
/// These have lone spots that would pass for eyes. Each has so many real ones, above its spots.
const SPOTTED: [(char, usize); 4] = [('🦖', 1), ('🥚', 0), ('🌲', 0), ('🎈', 0)];

/// The squares of its shape, counted from the origin as a letter's are.
pub(super) fn fill(glyph: Glyph) -> Vec<Span> {
    let span = |(x, y)| Span {
        y: y - ORIGIN.1 - RAISE,
        columns: x - ORIGIN.0..x - ORIGIN.0 + 1,
    };
    shape(&ink(glyph, 1)).points().map(span).collect()
}

/// Its silhouette with solid eyes, and with its other lines showing faintly.
pub(super) fn contour(glyph: Glyph) -> Result<Contour, Error> {
    let mut ink = ink(glyph, FINER);
    let body = ink.filled();
    let core = body.eroded(LINE);
    // One that is mostly black has its details in white.
    if 3 * ink.area() > 2 * body.area() {
        ink = core.without(&ink);
    }
    let spotted = SPOTTED.iter().find(|it| it.0 == glyph.character);
    let solid = features(&ink, &core, spotted.map_or(usize::MAX, |it| it.1));
    // Inner lines run on to the contour, which takes the place of the outer one.
    let inner = ink.without(&solid).and(&core.eroded(3));
    let lines = inner.dilated(LINE).and(&ink).dilated(1).and(&body);
    let tone = |x: u32, y: u32| match (x as i32, y as i32) {
        at if solid.get(at) => Tone::Solid,
        at if lines.get(at) => Tone::Tinted,
        at if body.get(at) => Tone::Floor,
        _ => Tone::Clear,
    };
    Ok(Contour::from_fn(ink.width as u32, tone)?)
}

/// The patches of ink that stand alone inside the core, as eyes, a nose or a porthole do:
/// the `most` that are highest.
fn features(ink: &Bitmap, core: &Bitmap, most: usize) -> Bitmap {
    let largest = core.area() / 9;
    let middle_if_compact = |part: &[Point]| {
        let span = |axis: fn(&Point) -> i32| {
            let places = part.iter().map(axis);
            Some((places.clone().min()?, places.max()? + 1))
        };
        let ((left, right), (top, bottom)) = (span(|at| at.0)?, span(|at| at.1)?);
        let (width, height) = (right - left, bottom - top);
        (width.max(height) <= 2 * width.min(height)
            && 20 * part.len() as i32 > 11 * width * height
            && (12..largest).contains(&part.len())
            && part.iter().all(|&at| core.get(at)))
        .then_some(((left + right) / 2, (top + bottom) / 2))
    };
    let parts = ink.parts();
    let spots = (parts.iter()).filter_map(|part| Some((part, middle_if_compact(part)?)));
    let mut spots: Vec<_> = spots.collect();
    spots.sort_by_key(|(_, middle)| middle.1);
    let lone = spots.iter().filter(|(part, (x, y))| {
        let alike = spots.iter().filter(|(other, at)| {
            (at.0 - x).abs().max((at.1 - y).abs()) < PATTERN_REACH
                && part.len().max(other.len()) < 4 * part.len().min(other.len())
        });
        alike.count() <= 3
    });
    ink.with_only(lone.take(most).flat_map(|(part, _)| part.iter()))
}

/// Its lines, at so many squares for each of a mask's.
fn ink(glyph: Glyph, fineness: i32) -> Bitmap {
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
    outline.shrink(SHRINK / fineness);
    let mut ink = Bitmap::from_fn(CANVAS * fineness, CANVAS * fineness, |_| false);
    for Span { y, columns } in outline.inside() {
        columns.for_each(|x| ink.set((x + ORIGIN.0 * fineness, y + ORIGIN.1 * fineness), true));
    }
    ink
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
