//! All that pages know of hint shapes, which is taken from the engine's list of them.

use maud::Markup;
use serde_json::json;
use treadlight_mines::Shape;

use super::data_block;

/// `tokens.css` has `--hint-1` and so on up to this. Colour only repeats what a silhouette says,
/// so further shapes may share.
const COLOURS: usize = 8;

/// A CSS colour. The plain block has none.
pub fn hint_colour(shape: Shape) -> Option<String> {
    if let Shape::Free(_) = shape {
        return Some("var(--hint-free)".into());
    }
    let mut coloured = Shape::fixed().filter(|&it| it != Shape::Block);
    let place = coloured.position(|it| it == shape)?;
    Some(format!("var(--hint-{})", place % COLOURS + 1))
}

/// The fixed shapes, for `web/js/mines/shapes.js`.
pub fn hint_shapes() -> Markup {
    let describe = |shape: Shape| {
        let offsets: Vec<_> = shape.offsets().collect();
        json!({ "name": shape.name(), "offsets": offsets, "colour": hint_colour(shape) })
    };
    data_block("hint-shapes", &Vec::from_iter(Shape::fixed().map(describe)))
}
