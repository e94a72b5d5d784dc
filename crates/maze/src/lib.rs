#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//!
//! | For | See |
//! |---|---|
//! | One maze, or many | [`Spec`], [`Series`] |
//! | An outline of your own | [`Mask`] |
//! | Walking, drawing and measuring | [`Maze`] |
//! | Animating the carving | [`Spec::record`] |

#![warn(missing_docs, missing_debug_implementations)]

mod carve;
mod difficulty;
mod error;
mod field;
mod geometry;
mod grid;
mod grow;
mod mask;
mod maze;
mod names;
mod parts;
mod random;
mod series;
mod shape;
mod size;
mod spec;
mod survey;

pub use carve::Step;
pub use error::Error;
pub use geometry::{Point, Segment};
pub use mask::Mask;
pub use maze::{Maze, Measures};
pub use names::{Algorithm, Difficulty, Goal};
pub use series::Series;
pub use shape::Shape;
pub use size::Size;
pub use spec::Spec;

/// The most cells that a maze may have.
pub const MAX_CELLS: usize = 100_000_000;

/// The largest width or height that may be asked for.
pub const MAX_SIDE: u32 = 100_000;

/// The largest width or height of a [`Mask`], and of a maze made from one.
pub const MAX_MASK_SIDE: u32 = 4096;
