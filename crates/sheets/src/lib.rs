//! From what is asked to what is made, for the command, the server and the engine alike:
//!
//! flags, a [`link`] or a form → [`Options`] → a [`Plan`] → mazes → a file, a [`view`] or a [`preview`]
//!
//! This crate's Rust API is internal.

pub mod class_list;
mod context;
mod error;
pub mod exercise;
mod file;
mod labels;
pub mod limits;
pub mod link;
pub mod options;
pub mod outlines;
mod plan;
pub mod preview;
mod random;
mod typesetter;
pub mod view;

pub use context::Context;
pub use error::Error;
pub use file::FileFormat;
pub use labels::labels;
pub use options::Options;
pub use plan::{Plan, PlannedCover};
