//! Why a maze cannot be made.

use crate::{Algorithm, Shape, Size};

/// Why a maze cannot be made. Variants carry their figures, so that callers can word them anew.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Error {
    #[error("unknown {kind} {name:?}; choose from {}", choices.join(", "))]
    UnknownName {
        kind: &'static str,
        name: String,
        choices: &'static [&'static str],
    },

    #[error(
        "{text:?} is not a size; write a whole number such as 20, or width and height such as 30x20"
    )]
    BadSize { text: String },

    #[error("size {size} is too small: a maze needs at least 2 cells")]
    TooSmall { size: Size },

    #[error("size {side} is too large: the limit is {limit} a side")]
    SideTooLong { side: u32, limit: u32 },

    #[error("that size makes {cells} cells: the limit is {limit}")]
    TooManyCells { cells: u64, limit: u64 },

    #[error("the {shape} shape takes one number as its size, not {size}; only square takes WxH")]
    UnevenSize { shape: Shape, size: Size },

    #[error("loops is a percentage from 0 to 100, not {percent}")]
    TooManyLoops { percent: u32 },

    #[error(
        "{algorithm} needs the whole rows and columns of a plain rectangle (the square shape, with no mask or word); choose another algorithm, such as backtracker"
    )]
    NeedsRectangle { algorithm: Algorithm },

    #[error(
        "a mask or word gives the maze its outline in square cells, so it cannot also have the {shape} shape"
    )]
    MaskNeedsSquares { shape: Shape },

    #[error("the mask has no cells")]
    EmptyMask,

    #[error(
        "mazes of this kind and size are too alike to sort by difficulty; choose a larger size or another algorithm"
    )]
    NoDifficulties,

    #[error(
        "{algorithm} wanders at random and would take too long on so narrow a shape; choose another algorithm, such as kruskal"
    )]
    WalkTooLong { algorithm: Algorithm },
}
