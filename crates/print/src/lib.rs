//! Draws Treadlight mazes as text, SVG, PNG and PDF booklets, and reads their masks.
//!
//! ```
//! use treadlight_maze::Spec;
//! use treadlight_print::{Booklet, Drawing, mask};
//!
//! let maze = Spec::new().mask(mask::from_word("Mina")?).seed(1).build()?;
//!
//! let mut svg = Vec::new();
//! Drawing::new(&maze).solution(true).svg(&mut svg)?;
//! assert!(svg.starts_with(b"<svg"));
//!
//! let mut pdf = Vec::new();
//! Booklet::new().title("For Mina").answers(true).write(&[maze], &mut pdf, |_, _| ())?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod booklet;
mod decode;
mod drawing;
mod error;
mod figure;
mod font;
mod json;
pub mod mask;
mod number;
mod path;
mod png;
mod svg;
mod text;

pub use booklet::{Booklet, Labels, Paper};
pub use decode::decode_text;
pub use drawing::Drawing;
pub use error::Error;
