//! The design inside a subject whose silhouette tells nothing: a badge, a tile or outlined letters.

use image::{Pixel, RgbaImage};

use super::{Shape, ground};
use crate::mask::bitmap::{Bitmap, Point};
use crate::mask::picture::threshold;

/// What comes this near the silhouette's edge is its border, in squares.
const BORDER: i32 = 4;
/// What is thinner than a disc of this radius is a point.
const POINT_RADIUS: i32 = 14;
/// A long subject with this many light parts is a word.
const FEWEST_LETTERS: usize = 3;
/// More parts than this are a texture.
const MOST_PARTS: usize = 24;

/// The shape with its design cut out, or the letters inside their outlines.
pub(super) fn kept(image: &RgbaImage, shape: &Shape) -> Option<Shape> {
    let body = &shape.squares;
    let (columns, rows) = body.bounds()?;
    let is_long = columns.len() > 3 * rows.len();
    if !is_long && !is_plain(body) {
        return None;
    }
    let dark = shape.view.take(&dark_pixels(image, shape)?).and(body);
    let light = body.without(&dark);
    let inner_parts = |tone: &Bitmap, border: i32| {
        let (core, smallest) = (body.eroded(border), body.area() / 400);
        let mut parts = tone.parts();
        parts.retain(|part| part.len() > smallest && part.iter().all(|&at| core.get(at)));
        parts
    };
    let squares = if is_long {
        letters(body, &inner_parts(&light, 1))?
    } else {
        let cut = |tone| cut_out(body, &inner_parts(tone, BORDER));
        [&dark, &light].into_iter().find_map(cut)?
    };
    Some(Shape {
        squares,
        view: shape.view.clone(),
    })
}

/// Whether it fills nine tenths of the octagon round it, as a disc, an oval or a square does.
/// Small points, such as the corners of a bevel, do not count.
fn is_plain(whole: &Bitmap) -> bool {
    let body = whole.opened(POINT_RADIUS);
    let axes = |(x, y): Point| [x, y, x + y, x - y];
    let mut spans = [(i32::MAX, i32::MIN); 4];
    for at in body.points() {
        for (span, place) in spans.iter_mut().zip(axes(at)) {
            *span = (span.0.min(place), span.1.max(place));
        }
    }
    let octagon = body.map(|at| {
        (spans.iter().zip(axes(at))).all(|(span, place)| (span.0..=span.1).contains(&place))
    });
    25 * body.area() >= 24 * whole.area() && 10 * body.area() >= 9 * octagon.area()
}

/// The darker of the subject's two tones, unless it has only one.
fn dark_pixels(image: &RgbaImage, shape: &Shape) -> Option<Bitmap> {
    let level = |(x, y): Point| {
        image::Rgb(ground::on_white(*image.get_pixel(x as u32, y as u32))).to_luma()[0]
    };
    let (inside, mut histogram) = (shape.view.restore(&shape.squares.eroded(2)), [0; 256]);
    inside
        .points()
        .for_each(|at| histogram[usize::from(level(at))] += 1);
    let darkest_light = threshold(&histogram)?;
    Some(inside.map(|at| level(at) < darkest_light))
}

fn cut_out(body: &Bitmap, parts: &[Vec<Point>]) -> Option<Bitmap> {
    let mut design = body.with_only(parts.iter().flatten());
    // A figure that is drawn in lines is all that they enclose.
    if 2 * design.opened(3).area() < design.area() {
        design = design.filled();
    }
    let percent = 100 * design.area() / body.area();
    (parts.len() <= MOST_PARTS && (5..=50).contains(&percent)).then(|| body.without(&design))
}

fn letters(body: &Bitmap, parts: &[Vec<Point>]) -> Option<Bitmap> {
    let all = body.with_only(parts.iter().flatten());
    // What shows through an o is as light as the o.
    let counters = body.with_only(all.holes().iter().flatten()).filled();
    let letters = all.without(&counters);
    (parts.len() >= FEWEST_LETTERS && 4 * letters.area() > body.area()).then_some(letters)
}
