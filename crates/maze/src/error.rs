//! Why a maze cannot be made.

use crate::{Algorithm, Shape, Size};

/// Why a maze cannot be made. Variants carry their figures, so that callers can word them anew.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// No `kind` of thing, such as a shape, has this `name`; `choices` are the names there are.
    #[error("unknown {kind} {name:?}; choose from {}", choices.join(", "))]
    UnknownName {
        kind: &'static str,
        name: String,
        choices: &'static [&'static str],
    },

    /// The `text` is neither `N` nor `WxH`.
    #[error(
        "{text:?} is not a size; write a whole number such as 20, or width and height such as 30x20"
    )]
    BadSize { text: String },

    /// The `size` gives fewer than two cells.
    #[error("size {size} is too small: a maze needs at least 2 cells")]
    TooSmall { size: Size },

    /// A `side` of the maze or its mask is over the `limit`.
    #[error("size {side} is too large: the limit is {limit} a side")]
    SideTooLong { side: u32, limit: u32 },

    /// The maze would have more `cells` than the `limit`.
    #[error("that size makes {cells} cells: the limit is {limit}")]
    TooManyCells { cells: u64, limit: u64 },

    /// The `size` has two numbers, and the `shape` takes one.
    #[error("the {shape} shape takes one number as its size, not {size}; only square takes WxH")]
    UnevenSize { shape: Shape, size: Size },

    /// The `percent` is over 100.
    #[error("loops is a percentage from 0 to 100, not {percent}")]
    TooManyLoops { percent: u32 },

    /// The `algorithm` was asked for with a mask, or with a shape other than square.
    #[error(
        "{algorithm} needs the whole rows and columns of a plain rectangle (the square shape, with no mask or word); choose another algorithm, such as backtracker"
    )]
    NeedsRectangle { algorithm: Algorithm },

    /// A mask was given with a `shape` other than square.
    #[error(
        "a mask or word gives the maze its outline in square cells, so it cannot also have the {shape} shape"
    )]
    MaskNeedsSquares { shape: Shape },

    /// No square of the mask is a cell.
    #[error("the mask has no cells")]
    EmptyMask,

    /// A difficulty was asked for, but such mazes do not differ in their measures.
    #[error(
        "mazes of this kind and size are too alike to sort by difficulty; choose a larger size or another algorithm"
    )]
    NoDifficulties,

    /// The random walk of the `algorithm` reached its limit of steps.
    #[error(
        "{algorithm} wanders at random and would take too long on so narrow a shape; choose another algorithm, such as kruskal"
    )]
    WalkTooLong { algorithm: Algorithm },
}
