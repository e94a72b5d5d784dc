//! Draws an SVG from its own text alone, within limits.

mod expansion;
mod painting;

use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, roxmltree};

use crate::Error;

/// Pixels on the longer side, whatever size the file states.
const SIDE: u64 = 1024;
const MAX_BYTES: usize = 20 << 20;
const MAX_XML_NODES: u32 = 200_000;
const MAX_DEPTH: u32 = 128;
const TOO_MANY_NODES: Error = Error::SvgTooComplex {
    limit: "200,000 XML nodes, 128 deep",
};
/// Filters can take hours, and dashes can number billions. An outline is as good without either.
const STYLE_SHEET: &str = "* { filter: none !important; stroke-dasharray: none !important }";

/// Gives the picture, and whether it has text or images, which are left out.
pub(super) fn draw(text: &str, max_pixels: u64) -> Result<(RgbaImage, bool), Error> {
    let (tree, lacks_parts) = parse(text)?;
    let side = SIDE.min(max_pixels.isqrt()) as f32;
    let scale = side / tree.size().width().max(tree.size().height());
    let [width, height] = [tree.size().width(), tree.size().height()]
        .map(|side| ((side * scale).round() as u32).max(1));
    let transform = Transform::from_scale(scale, scale);
    painting::check(tree.root(), transform.post_scale(1.0 / side, 1.0 / side))?;

    let mut pixmap = Pixmap::new(width, height).expect("each side is from 1 to 1,024");
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    if lacks_parts && pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(Error::SvgWithoutShapes);
    }
    let image = RgbaImage::from_fn(width, height, |x, y| {
        let colour = pixmap.pixels()[(y * width + x) as usize].demultiply();
        Rgba([colour.red(), colour.green(), colour.blue(), colour.alpha()])
    });
    Ok((image, lacks_parts))
}

fn parse(text: &str) -> Result<(Tree, bool), Error> {
    let damaged = |reason: String| Error::BadPicture {
        reason: reason.replace(char::is_control, " "),
    };
    if text.len() > MAX_BYTES {
        return Err(Error::SvgTooComplex { limit: "20 MiB" });
    }
    expansion::check_entities(text)?;
    // Illustrator's files need their DTD. Without a resolver, external entities are never read.
    let xml_options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_XML_NODES,
        ..Default::default()
    };
    let xml =
        roxmltree::Document::parse_with_options(text, xml_options).map_err(
            |error| match error {
                roxmltree::Error::NodesLimitReached => TOO_MANY_NODES,
                error => damaged(error.to_string()),
            },
        )?;
    if xml.root_element().tag_name().name() != "svg" {
        return Err(Error::UnknownPictureFormat);
    }
    expansion::check(&xml)?;
    let options = usvg::Options {
        style_sheet: Some(STYLE_SHEET.into()),
        max_depth: MAX_DEPTH,
        ..Default::default()
    };
    // The default resolvers would open any local file that an <image> names.
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    let tree = Tree::from_xmltree(&xml, &options, &resolvers).map_err(|error| match error {
        usvg::Error::ElementsLimitReached
        | usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached) => TOO_MANY_NODES,
        error => damaged(error.to_string()),
    })?;
    let is_left_out = |node: roxmltree::Node| matches!(node.tag_name().name(), "text" | "image");
    Ok((tree, xml.descendants().any(is_left_out)))
}
