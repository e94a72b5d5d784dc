//! Bounds the time and memory that it takes to paint a parsed SVG.
//!
//! Costs are in fillings of the whole picture, each of which takes about a quarter of a millisecond.

use resvg::tiny_skia::Transform;
use resvg::usvg::{self, Group, Node, Paint, Path};

use crate::Error;

/// Layers and pattern tiles that are held at once, in areas of the whole picture.
const MAX_LAYERS: f32 = 64.0;
const MAX_PAINTING: f32 = 4000.0;
/// What a shape, and each segment of it, costs however small it is.
const SHAPE_COST: f32 = 0.005;
const SEGMENT_COST: f32 = 0.004;
/// For an edge as long as the picture's side, and for each pair of those in one shape, which may cross.
const EDGE_COST: f32 = 0.15;
const CROSSING_COST: f32 = 0.000_03;
/// A gradient or a pattern, against one colour.
const SHADING: f32 = 20.0;
/// For each pixel of an embedded image, each time that it is drawn, and for scaling it.
const DECODING: f32 = 0.000_08;
const SAMPLING: f32 = 100.0;

const TOO_MANY_LAYERS: Error = Error::SvgTooComplex {
    limit: "64 layers at once",
};
const TOO_MUCH_PAINTING: Error = Error::SvgTooComplex {
    limit: "painting worth 4,000 times its area",
};

/// `transform` takes the picture into a unit square.
pub(super) fn check(root: &Group, transform: Transform) -> Result<(), Error> {
    Budget(MAX_PAINTING).group(root, transform, 0.0)
}

struct Budget(f32);

impl Budget {
    fn spend(&mut self, cost: f32) -> Result<(), Error> {
        self.0 -= cost;
        (self.0 > 0.0).then_some(()).ok_or(TOO_MUCH_PAINTING)
    }

    fn group(&mut self, group: &Group, transform: Transform, mut layers: f32) -> Result<(), Error> {
        let transform = transform.pre_concat(group.transform());
        if group.should_isolate() {
            layers += 1.0;
            self.spend(4.0 * area(group.bounding_box(), transform))?;
        }
        self.spend(if group.filters().is_empty() {
            SHAPE_COST
        } else {
            MAX_PAINTING
        })?;
        (layers <= MAX_LAYERS)
            .then_some(())
            .ok_or(TOO_MANY_LAYERS)?;

        let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let masks = std::iter::successors(group.mask(), |mask| mask.mask());
        for root in (clips.map(usvg::ClipPath::root)).chain(masks.map(usvg::Mask::root)) {
            self.group(root, transform, layers + 1.0)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, transform, layers),
            Node::Path(path) => self.path(path, transform, layers),
            Node::Text(text) => self.group(text.flattened(), transform, layers),
            Node::Image(image) => {
                let decoding = DECODING * image.size().width() * image.size().height();
                self.spend(decoding + SAMPLING * area(Some(image.bounding_box()), transform))
            }
        })
    }

    fn path(&mut self, path: &Path, transform: Transform, layers: f32) -> Result<(), Error> {
        let mut points = path.data().points().to_vec();
        transform.map_points(&mut points);
        let length: f32 = points
            .array_windows()
            .map(|[from, to]| from.distance(*to).min(1.5))
            .sum();
        let segments = path.data().len() as f32;
        let (across, down) = transform.get_scale();
        // A stroke has two sides, and an edge across it at each join.
        let stroked = |stroke: &usvg::Stroke| {
            2.0 * length + 2.0 * segments * (stroke.width().get() * across.max(down)).min(1.5)
        };
        let parts = [
            path.fill().map(|fill| (fill.paint(), length)),
            path.stroke()
                .map(|stroke| (stroke.paint(), stroked(stroke))),
        ];
        for (paint, edges) in parts.into_iter().flatten() {
            let shading = if matches!(paint, Paint::Color(_)) {
                1.0
            } else {
                SHADING
            };
            self.spend(
                SHAPE_COST + SEGMENT_COST * segments + edges * (EDGE_COST + CROSSING_COST * edges),
            )?;
            self.spend(shading * area(path.stroke_bounding_box(), transform))?;
            if let Paint::Pattern(pattern) = paint {
                let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
                let tile = pattern.rect().width() * across * pattern.rect().height() * down;
                self.spend(tile)?;
                self.group(
                    pattern.root(),
                    Transform::from_scale(across, down),
                    layers + tile,
                )?;
            }
        }
        Ok(())
    }
}

/// The share of the picture that it covers.
fn area(rect: Option<usvg::Rect>, transform: Transform) -> f32 {
    let drawn = rect.and_then(|rect| rect.transform(transform));
    drawn.map_or(0.0, |rect| (rect.width() * rect.height()).min(1.0))
}
