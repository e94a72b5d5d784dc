//! Why something cannot be read or drawn.

use std::io;

/// The formats that this build reads.
const FORMAT_NAMES: &str = if cfg!(feature = "more-formats") {
    "PNG, JPEG, WebP, GIF, BMP, TIFF or SVG"
} else {
    "PNG or JPEG"
};

/// Why something cannot be read or drawn. Variants carry their figures, so that callers can word
/// them anew.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// The maze crate refused a mask or a name.
    #[error(transparent)]
    Maze(#[from] treadlight_maze::Error),

    /// A style is out of range, or does not suit the maze or the format.
    #[error(transparent)]
    Style(#[from] crate::style::StyleError),

    /// The output could not be written.
    #[error("cannot write the result")]
    Io(#[from] io::Error),

    /// The bytes are not a picture of a format that [`Reading`](crate::mask::Reading) reads.
    #[error("this is not a picture in {FORMAT_NAMES} format")]
    UnknownPictureFormat,

    /// An SVG would take too much time or memory to draw, since it is past the `limit`.
    #[error("the SVG is too complex to draw: the limit is {limit}; export it as a PNG")]
    SvgTooComplex { limit: &'static str },

    /// An SVG has only images that are other files, or of a format that is not drawn.
    #[error(
        "the SVG holds only linked images, which are not opened; embed them, or export it as a PNG"
    )]
    SvgWithoutShapes,

    /// A text mask has a stray `character` at this `line` and `column`, both from 1.
    #[error(
        "line {line}, column {column}: {character:?} has no meaning in a mask; write # for a cell and . for none"
    )]
    BadMaskCharacter {
        line: usize,
        column: usize,
        character: char,
    },

    /// A picture cannot be decoded; `reason` is the decoder's own message.
    #[error("the picture is damaged or of a kind that cannot be read: {reason}")]
    BadPicture { reason: String },

    /// A picture has one light tone.
    #[error("the picture is blank, so it has no cells")]
    BlankPicture,

    /// Nothing in a picture stands out from its ground.
    #[error("the picture is blank: nothing in it stands out from its ground")]
    NoSubject,

    /// A picture to read or draw has a `width` and `height` that make more pixels than the `limit`.
    #[error("a picture of {width}x{height} pixels is too large: the limit is {limit} pixels")]
    PictureTooLarge { width: u64, height: u64, limit: u64 },

    /// The cell size in `pixels` is not from `least` to `most`.
    #[error("a cell can be {least} to {most} pixels wide, not {pixels}")]
    BadCellSize { pixels: u32, least: u32, most: u32 },

    /// The word leaves no mark.
    #[error("the word has no letters")]
    EmptyWord,

    /// The word's `length` in characters is over the `limit`.
    #[error("the word has {length} characters: the limit is {limit}")]
    WordTooLong { length: usize, limit: usize },

    /// The title's `length` in characters is over the `limit`.
    #[error("the title has {length} characters: the limit is {limit}")]
    TitleTooLong { length: usize, limit: usize },

    /// The font lacks a `character` of the word or title.
    #[error("the font has no {character:?} (U+{:04X}); it covers Latin, Greek, Cyrillic, Hangul, kana, Chinese characters, Arabic, Hebrew, Thai, Devanagari, Bengali, Tamil and the emoji up to Unicode 15", u32::from(*character))]
    MissingGlyph { character: char },

    /// The [`Fonts`](crate::Fonts) that were given lack the file of this `name`.
    #[error("the font {name} is not loaded")]
    FontNotLoaded { name: &'static str },

    /// The `count` is not one of [`Booklet::PER_PAGE`](crate::Booklet::PER_PAGE).
    #[error("a page holds 1, 2, 4 or 6 mazes, not {count}")]
    BadPerPage { count: usize },

    /// The `text` is no [`Paper`](crate::Paper).
    #[error(
        "{text:?} is not a paper size; write a3, a4, a5, letter, inches such as 6x9, or millimetres such as 148x210mm, from 3 to 48 inches a side"
    )]
    BadPaper { text: String },

    /// Margins and captions leave no room for a maze.
    #[error("the page has no room for that many mazes; choose larger paper or fewer mazes a page")]
    NoRoomOnPage,

    /// A book's thinnest line would fill much of a corridor.
    #[error(
        "the maze is too fine to print in a book of this size; choose a smaller maze, larger paper or fewer mazes a page"
    )]
    TooFineForBook,

    /// The `count` of mazes is 0, or over the `limit`.
    #[error("a booklet holds 1 to {limit} mazes, not {count}")]
    BadMazeCount { count: usize, limit: usize },

    /// The mazes together have more `cells` than the `limit`.
    #[error("the booklet would have {cells} cells in all: the limit is {limit}")]
    BookletTooLarge { cells: u64, limit: u64 },
}
