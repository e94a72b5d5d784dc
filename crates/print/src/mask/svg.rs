//! Draws an SVG from its own text alone, within limits.

mod expansion;
mod fonts;
mod painting;

use std::sync::atomic::{AtomicBool, Ordering};

use image::{ImageFormat, Rgba, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree, roxmltree};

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

/// Gives the picture, and whether it has images that are left out.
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
    let lacks_parts = AtomicBool::new(false);
    let left_out = || {
        lacks_parts.store(true, Ordering::Relaxed);
        None
    };
    // The default resolvers would open any local file that an <image> names, and parse an SVG
    // inside this one without its limits.
    let image_href = ImageHrefResolver {
        resolve_string: Box::new(|_, _, _| left_out()),
        resolve_data: Box::new(|_, data, _, _| match image::guess_format(&data) {
            Ok(ImageFormat::Png) => Some(ImageKind::PNG(data)),
            Ok(ImageFormat::Jpeg) => Some(ImageKind::JPEG(data)),
            Ok(ImageFormat::Gif) => Some(ImageKind::GIF(data)),
            Ok(ImageFormat::WebP) => Some(ImageKind::WEBP(data)),
            _ => left_out(),
        }),
    };
    let resolvers = usvg::Resolvers {
        image_href,
        font: &fonts::Embedded,
    };
    let tree = Tree::from_xmltree(&xml, &options, &resolvers).map_err(|error| match error {
        usvg::Error::ElementsLimitReached
        | usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached) => TOO_MANY_NODES,
        error => damaged(error.to_string()),
    })?;
    Ok((tree, lacks_parts.load(Ordering::Relaxed)))
}
