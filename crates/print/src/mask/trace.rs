//! Finds the subject of a picture.
//!
//! The pixels that stand out from the ground are its marks. They are cleared of clutter, brought
//! to a standard size and filled. Where that gives a sheet of paper, the search goes on inside it.

mod design;
mod ground;
mod silhouette;
mod view;

use image::RgbaImage;

use super::bitmap::Bitmap;
use super::pixels;
use ground::Contrast;
pub(super) use view::View;

/// Larger pictures are averaged down to this, which also smooths a camera's noise.
const LARGEST_SIDE: u32 = 1024;
/// Icons are enlarged to at least this, so that their edges are smooth.
const SMALLEST_SIDE: u32 = 256;
/// A drawing in a frame, on a sheet, on a table.
const MAX_NESTING: usize = 3;
/// Squares to skip inside a sheet's edge, where it is blurred or has a border.
const INSET: i32 = 6;

#[derive(Clone)]
pub(super) struct Shape {
    pub(super) squares: Bitmap,
    pub(super) view: View,
}

impl Shape {
    fn overview(&self) -> Bitmap {
        self.view.overview(&self.squares)
    }
}

/// The part of the picture that is searched.
struct Region {
    pixels: Bitmap,
    /// These two are in the squares of the whole picture's view.
    rim: Bitmap,
    area: usize,
}

impl Region {
    fn new(pixels: Bitmap) -> Self {
        let squares = View::of_all(&pixels).take(&pixels);
        Self {
            pixels,
            rim: squares.rim(),
            area: squares.area(),
        }
    }

    /// Whether the shape is large enough, and enough of one piece, to be more than a detail.
    fn features(&self, shape: &Shape) -> bool {
        let largest = shape
            .squares
            .parts()
            .iter()
            .map(Vec::len)
            .max()
            .unwrap_or(0);
        30 * shape.overview().area() > self.area && 4 * largest > shape.squares.area()
    }

    /// Whether what lies round the strong marks is the ground's own pattern, such as ruled lines:
    /// it runs out to the rim, and either is thin or fills the region.
    fn is_patterned(&self, all: &Shape, strong: &Shape) -> bool {
        let all = all.overview();
        let rest = all.without(&strong.overview().dilated(2));
        let is_thin = 2 * rest.opened(3).area() < rest.area();
        let reaches_rim = 30 * rest.dilated(1).and(&self.rim).area() > self.rim.area();
        reaches_rim
            && (is_thin || 10 * all.area() > 9 * self.area)
            && self.surrounds(strong)
            && !silhouette::is_sheet(&strong.squares)
    }

    /// Whether the shape stands clear of the rim, as a drawing does on its sheet.
    fn surrounds(&self, shape: &Shape) -> bool {
        4 * shape.overview().dilated(1).and(&self.rim).area() < self.rim.area()
    }
}

/// The size to which a picture is averaged before it is traced.
pub(super) fn working_size(width: u32, height: u32) -> (u32, u32) {
    let times = width.max(height).div_ceil(LARGEST_SIDE);
    (width.div_ceil(times), height.div_ceil(times))
}

/// Up to `most` plausible shapes in a picture of the working size, best first.
pub(super) fn shapes(image: &RgbaImage, most: usize) -> Vec<Shape> {
    let image = &match SMALLEST_SIDE.div_ceil(image.width().max(image.height())) {
        1 => image.clone(),
        times => pixels::enlarged(image, times),
    };
    let (width, height) = (image.width() as i32, image.height() as i32);
    let mut region = Region::new(Bitmap::from_fn(width, height, |_| true));
    let (mut subjects, mut sheets, mut variants) = (Vec::new(), Vec::new(), Vec::new());
    for depth in 0..=MAX_NESTING {
        let clear = (depth == 0).then(|| Contrast::of_alpha(image)).flatten();
        let Some(contrast) = clear.or_else(|| Contrast::of_colour(image, &region.pixels)) else {
            break;
        };
        let Some([subject, solid, lines]) = readings(&contrast.marks(), &region) else {
            break;
        };
        let is_sheet = silhouette::is_sheet(&solid.squares);
        if depth > 0 && !(region.features(&subject) && (is_sheet || region.surrounds(&subject))) {
            break;
        }
        let strong = readings(&contrast.strong_marks(), &region).map(|[strong, ..]| strong);
        let strong = strong.filter(|shape| region.features(shape));
        subjects.extend(
            strong
                .clone()
                .filter(|shape| region.is_patterned(&solid, shape)),
        );
        if is_sheet { &mut sheets } else { &mut subjects }.push(subject);
        if subjects.len() >= most {
            break;
        }
        region = Region::new(solid.view.restore(&solid.squares.eroded(INSET)));
        variants.extend([Some(solid), strong, Some(lines)].into_iter().flatten());
        if depth > 0 && !is_sheet {
            break;
        }
    }
    // A bare rectangle is seldom what was meant, but it beats a lesser reading.
    let mut found = distinct([subjects, sheets, variants].concat(), most);
    if let Some(designed) = found.first().and_then(|best| design::kept(image, best)) {
        found.insert(0, designed);
        found.truncate(most);
    }
    found
}

/// The marks as a subject with its true holes, as a solid, and as they are.
fn readings(marks: &Bitmap, region: &Region) -> Option<[Shape; 3]> {
    let marks = silhouette::without_clutter(marks, &region.rim);
    let view = View::of_marks(&marks)?;
    let marks = view.take(&marks);
    let solid = silhouette::solid(&marks);
    let subject = silhouette::with_true_holes(&solid, &marks);
    Some([subject, solid, marks].map(|squares| Shape {
        squares: silhouette::finished(&squares),
        view: view.clone(),
    }))
}

/// The first few that differ from all before them by an eighth or more.
fn distinct(shapes: Vec<Shape>, most: usize) -> Vec<Shape> {
    let mut seen: Vec<Bitmap> = Vec::new();
    let is_new = |shape: &Shape| {
        let squares = shape.overview();
        let is_new = !seen.iter().any(|other| squares.agrees_with(other, 8));
        seen.extend(is_new.then_some(squares));
        is_new
    };
    shapes.into_iter().filter(is_new).take(most).collect()
}
