//! Why something cannot be read or drawn.

use std::io;

/// Why something cannot be read or drawn. Variants carry their figures, so that callers can word
/// them anew.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Error {
    #[error(transparent)]
    Maze(#[from] treadlight_maze::Error),

    #[error("cannot write the result")]
    Io(#[from] io::Error),

    #[error("this is not a text file")]
    NotText,

    #[error("this is not a text file, a PNG or a JPEG")]
    UnknownMaskFormat,

    #[error(
        "line {line}, column {column}: {character:?} has no meaning in a mask; write # for a cell and . for none"
    )]
    BadMaskCharacter {
        line: usize,
        column: usize,
        character: char,
    },

    #[error("the picture is damaged or of a kind that cannot be read: {reason}")]
    BadPicture { reason: String },

    #[error("the picture has nothing dark in it, and dark parts are what become cells")]
    BlankPicture,

    #[error("a picture of {width}x{height} pixels is too large: the limit is {limit} pixels")]
    PictureTooLarge { width: u64, height: u64, limit: u64 },

    #[error("a cell can be {least} to {most} pixels wide, not {pixels}")]
    BadCellSize { pixels: u32, least: u32, most: u32 },

    #[error("the word has no letters")]
    EmptyWord,

    #[error("the word has {length} characters: the limit is {limit}")]
    WordTooLong { length: usize, limit: usize },

    #[error("the title has {length} characters: the limit is {limit}")]
    TitleTooLong { length: usize, limit: usize },

    #[error("the font has no {character:?} (U+{:04X}); it covers Latin and Hangul", u32::from(*character))]
    MissingGlyph { character: char },

    #[error("a page holds 1, 2, 4 or 6 mazes, not {count}")]
    BadPerPage { count: usize },

    #[error("a booklet holds 1 to {limit} mazes, not {count}")]
    BadMazeCount { count: usize, limit: usize },

    #[error("the booklet would have {cells} cells in all: the limit is {limit}")]
    BookletTooLarge { cells: u64, limit: u64 },
}
