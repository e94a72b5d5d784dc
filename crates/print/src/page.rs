//! Pages, whatever is on them: a surface to draw on, and its exporters to PDF and SVG.

pub(crate) mod label;
pub(crate) mod paper;
pub(crate) mod pdf;
pub(crate) mod rect;
pub(crate) mod sheet;
pub(crate) mod surface;
pub(crate) mod svg;
