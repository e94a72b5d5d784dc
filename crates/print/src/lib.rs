#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//!
//! | For | See |
//! |---|---|
//! | One maze as text, JSON, SVG or PNG | [`Drawing`] |
//! | Mazes on pages, as a PDF | [`Booklet`] |
//! | The weight, colour and form of walls | [`style`] |
//! | An outline from text, a picture, a word or the gallery | [`mask`] |
//! | A name in letters that fill a page | [`lettering`] |
//! | Sizing mazes to their pages | [`booklet`] |

#![warn(missing_docs, missing_debug_implementations)]

// Each module uses only those above it.
mod number;
pub mod style;

mod error;

mod fonts;
mod path;

mod glyph;

mod shaping;

pub mod mask;
pub mod typeset;

mod figure;

mod cell_text;
pub mod lettering;

mod json;
mod page;
mod png;
mod svg;
mod text;

pub mod booklet;
mod drawing;

pub use booklet::{Booklet, Furniture, Labels};
pub use drawing::Drawing;
pub use error::Error;
pub use fonts::Fonts;
pub use page::paper::Paper;
