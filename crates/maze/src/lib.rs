#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//!
//! | For | See |
//! |---|---|
//! | One maze, or many | [`Spec`], [`Series`] |
//! | An outline of your own | [`Mask`], [`Contour`] |
//! | A way in and a way out | [`Spec::doors`], [`Door`], [`Place`] |
//! | Other kinds of maze | [`Spec::weave`], [`Spec::hidden`] |
//! | A maze that is easy or hard | [`Spec::difficulty`], [`Challenge`] |
//! | Bounding the work | [`Spec::cost`], [`Spec::stop_when`] |
//! | Walking, drawing and measuring | [`Maze`] |
//! | Animating the carving | [`Spec::record`] |

#![warn(missing_docs, missing_debug_implementations)]

mod border;
mod carve;
mod cells;
mod challenge;
mod contour;
mod cost;
mod design;
mod disjoint_sets;
mod door;
mod ends;
mod error;
mod geometry;
mod grid;
mod grow;
mod journal;
mod limits;
mod mask;
mod maze;
mod measures;
mod names;
mod parse;
mod pick;
mod place;
mod random;
mod series;
mod shape;
mod size;
mod spec;
mod stop;
mod survey;
mod tiling;
mod uncarved;
mod walls;

pub use challenge::Challenge;
pub use contour::{Contour, Shading, Tone};
pub use door::Door;
pub use error::Error;
pub use geometry::{Point, Segment};
pub use journal::Step;
pub use limits::{MAX_CELLS, MAX_CONTOUR_SIDE, MAX_DESIGNED_CELLS, MAX_MASK_SIDE, MAX_SIDE};
pub use mask::Mask;
pub use maze::{Course, Maze};
pub use measures::{Measures, Summary};
pub use names::{Algorithm, Difficulty, Goal};
pub use place::Place;
pub use series::Series;
pub use shape::Shape;
pub use size::Size;
pub use spec::Spec;
