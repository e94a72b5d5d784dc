//! Mazes in five shapes: carving, goals, measures and wall geometry.
//!
//! A [`Spec`] says what is wanted and becomes a [`Maze`] by validation:
//!
//! ```
//! use treadlight_maze::{Algorithm, Shape, Spec};
//!
//! let maze = Spec::new().shape(Shape::Hexagon).size(8).algorithm(Algorithm::Wilson).seed(7).build()?;
//!
//! assert_eq!(maze.cell_count(), 169);
//! assert_eq!(maze.passages().count(), 168);
//! assert_eq!(maze.solution().last(), Some(&maze.goal()));
//! for wall in maze.walls() {
//!     println!("{:?} to {:?}", wall.start(), wall.end());
//! }
//! # Ok::<(), treadlight_maze::Error>(())
//! ```
//!
//! The same spec gives the same maze on every platform and in every later release: nothing that
//! decides a maze uses floating point, and the random generator is part of this crate. There is no
//! I/O, clock or thread here, so it runs in WebAssembly too.

#![warn(missing_docs)]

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
mod size;
mod spec;
mod survey;

pub use carve::Step;
pub use error::Error;
pub use geometry::{Point, Segment};
pub use mask::Mask;
pub use maze::{Maze, Measures};
pub use names::{Algorithm, Difficulty, Goal, Shape};
pub use series::Series;
pub use size::Size;
pub use spec::Spec;

/// The most cells that a maze may have.
pub const MAX_CELLS: usize = 100_000_000;

/// The largest width or height that may be asked for.
pub const MAX_SIDE: u32 = 100_000;

/// The largest width or height of a [`Mask`], and of a maze made from one.
pub const MAX_MASK_SIDE: u32 = 4096;
