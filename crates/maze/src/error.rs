//! Why a maze cannot be made.

use crate::{Algorithm, Place, Shape, Size};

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
    #[error(
        "the {shape} shape takes one number as its size, not {size}; square, hexagon and triangle take WxH"
    )]
    UnevenSize { shape: Shape, size: Size },

    /// The `percent` is over 100.
    #[error("loops is a percentage from 0 to 100, not {percent}")]
    TooManyLoops { percent: u32 },

    /// The `algorithm` was asked for with a mask, or with a shape other than square.
    #[error(
        "{algorithm} needs the whole rows and columns of a plain rectangle (the square shape, with no mask or word); choose another algorithm, such as backtracker"
    )]
    NeedsRectangle { algorithm: Algorithm },

    /// A mask, or a rectangle, was asked of a `shape` that is an outline of its own.
    #[error(
        "the {shape} shape is an outline of its own, so it cannot fill a mask, word or rectangle; choose square, hexagon or triangle"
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

    /// [`Spec::pick`](crate::Spec::pick) was asked for an expert maze.
    #[error("expert mazes are designed, not picked; version 1 has only easy, medium and hard")]
    ExpertNotPicked,

    /// The random walk of the `algorithm` reached its limit of steps.
    #[error(
        "{algorithm} wanders at random and would take too long on so narrow a shape; choose another algorithm, such as kruskal"
    )]
    WalkTooLong { algorithm: Algorithm },

    /// A rectangle of triangles is one cell across.
    #[error("triangles in a single column do not touch one another: make it at least 2 across")]
    TooNarrow,

    /// The `text` is no [`Place`].
    #[error(
        "{text:?} is not a place; write a cell's number such as 17, a column and row such as 4,0, or centre"
    )]
    BadPlace { text: String },

    /// The `place` is outside the maze, which has `cells` and fits in `size` unit squares.
    #[error("there is no cell {place}: the maze has {cells} cells, and is {} across and {} down, all counted from 0", size.width, size.height)]
    NoSuchPlace {
        place: Place,
        cells: usize,
        size: Size,
    },

    /// Start and goal were placed in one cell.
    #[error("the start and the goal are the same cell")]
    SameEnds,

    /// Doors were asked for, and both ends were placed inside.
    #[error("doors need the start or the goal on the outer wall, and both were placed inside")]
    NoEndOnBorder,

    /// The `percent` is over 100.
    #[error("weave is a percentage from 0 to 100, not {percent}")]
    TooMuchWeave { percent: u32 },

    /// Weaving was asked of a `shape` whose cells are not squares.
    #[error(
        "passages cross at right angles, so weaving needs square cells, which the {shape} shape lacks; choose square or circle"
    )]
    WeaveNeedsSquares { shape: Shape },

    /// No cell has neighbours all round.
    #[error("the maze is too narrow to weave: a crossing needs a place 3 cells wide and 3 high")]
    NoRoomToWeave,

    /// A hidden picture was asked for without a mask.
    #[error("there is no picture to hide: give a word, mask or picture")]
    NothingToHide,

    /// The `size` is under the `least` a side that a hidden picture needs.
    #[error(
        "size {size} is too small to hide this picture: each side needs {least} cells, and more for thin lines"
    )]
    NoRoomToHide { size: Size, least: u32 },

    /// A hidden picture was asked for with a `shape` other than square.
    #[error("a picture is hidden in a rectangle of squares, so it cannot have the {shape} shape")]
    HiddenNeedsSquares { shape: Shape },

    /// A hidden picture was asked for with loops or weaving.
    #[error(
        "a hidden picture cannot have loops or weaving: they would let the solution skip parts of it"
    )]
    HiddenWithShortcuts,

    /// A hidden picture was asked for with a goal rule or a place.
    #[error("a hidden picture decides where its start and goal lie, so they cannot be chosen")]
    HiddenWithEnds,

    /// The check given to [`Spec::stop_when`](crate::Spec::stop_when) said to stop.
    #[error("making the maze was stopped")]
    Stopped,
}
