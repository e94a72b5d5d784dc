//! Why a maze, a mask or a booklet is refused, as failures that every language can word.

use std::fmt::Display;

use treadlight_maze::Error as MazeError;
use treadlight_print::{Error as PrintError, style::StyleError};
use treadlight_words::{Cause, Failure, grouped};

use crate::limits;

const BAD: Cause = Cause::Invalid;
const LARGE: Cause = Cause::TooLarge;
/// A message quotes no more than this of what it refuses.
const QUOTED_CHARACTERS: usize = 24;

/// The command shows a library's error in the library's own words, which give more figures.
#[derive(Debug)]
pub enum Error {
    Library(PrintError),
    Refused(Failure),
    /// The context has none.
    NeedsFonts,
}

impl Error {
    /// The file that the context's fonts lacked, if that was all that went wrong.
    pub fn missing_font(&self) -> Option<&'static str> {
        match self {
            Self::Library(PrintError::FontNotLoaded { name }) => Some(name),
            _ => None,
        }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Refused(failure)
    }
}

impl From<PrintError> for Error {
    fn from(error: PrintError) -> Self {
        Self::Library(error)
    }
}

impl From<MazeError> for Error {
    fn from(error: MazeError) -> Self {
        Self::Library(error.into())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Library(error) => of_print(error),
            Error::Refused(failure) => failure,
            Error::NeedsFonts => unforeseen("there are no fonts"),
        }
    }
}

pub(crate) fn too_many_cells(cells: u64) -> Failure {
    Failure::new(BAD, "maze_cells")
        .with("cells", grouped(cells, ","))
        .with("limit", grouped(limits::PAGE_CELLS as u64, ","))
}

fn of_maze(error: MazeError) -> Failure {
    match error {
        MazeError::TooSmall { .. } => Failure::new(BAD, "maze_too_small"),
        MazeError::SideTooLong { limit, .. } => {
            Failure::new(BAD, "maze_mask_side").with("limit", limit)
        }
        MazeError::TooManyCells { cells: count, .. } => too_many_cells(count),
        MazeError::UnevenSize { .. } => Failure::new(BAD, "maze_uneven"),
        MazeError::NeedsRectangle { .. } => Failure::new(BAD, "maze_needs_rectangle"),
        MazeError::MaskNeedsSquares { .. } => Failure::new(BAD, "maze_needs_squares"),
        MazeError::EmptyMask => Failure::new(BAD, "maze_mask_empty"),
        MazeError::NoDifficulties => Failure::new(BAD, "maze_no_difficulties"),
        MazeError::ExpertNotPicked => Failure::new(BAD, "maze_expert_version"),
        MazeError::Stopped => Failure::busy(),
        MazeError::WalkTooLong { .. } => Failure::new(BAD, "maze_too_narrow"),
        MazeError::NoSuchPlace { place, .. } => {
            Failure::new(BAD, "maze_no_such_place").with("value", place)
        }
        MazeError::SameEnds => Failure::new(BAD, "maze_same_ends"),
        MazeError::NoEndOnBorder => Failure::new(BAD, "maze_ends_inside"),
        MazeError::WeaveNeedsSquares { .. } => Failure::new(BAD, "maze_weave_shape"),
        MazeError::NoRoomToWeave => Failure::new(BAD, "maze_weave_room"),
        MazeError::NothingToHide => Failure::new(BAD, "maze_hidden_nothing"),
        MazeError::NoRoomToHide { least, .. } => {
            Failure::new(BAD, "maze_hidden_room").with("least", least)
        }
        MazeError::HiddenNeedsSquares { .. } => Failure::new(BAD, "maze_hidden_shape"),
        MazeError::HiddenWithShortcuts => Failure::new(BAD, "maze_hidden_shortcuts"),
        MazeError::HiddenWithEnds => Failure::new(BAD, "maze_hidden_ends"),
        other => unforeseen(other),
    }
}

fn of_style(error: StyleError) -> Failure {
    match error {
        // A link's weight is in range for every maze but a woven one.
        StyleError::BadWeight { most, .. } => {
            Failure::new(BAD, "maze_woven_weight").with("most", most)
        }
        StyleError::OddCellSize { .. } => Failure::new(BAD, "maze_blocks_odd"),
        StyleError::BlocksNeedSquares => Failure::new(BAD, "maze_blocks_shape"),
        StyleError::BlocksCannotCross => Failure::new(BAD, "maze_blocks_woven"),
        other => unforeseen(other),
    }
}

fn of_print(error: PrintError) -> Failure {
    match error {
        PrintError::Maze(error) => of_maze(error),
        PrintError::Style(error) => of_style(error),
        PrintError::NoSubject => Failure::new(BAD, "maze_no_subject"),
        PrintError::UnknownPictureFormat => Failure::new(BAD, "maze_mask_format"),
        PrintError::BadMaskCharacter {
            line,
            column,
            character,
        } => {
            let failure = Failure::new(BAD, "maze_mask_character")
                .with("line", line)
                .with("column", column);
            failure.with("character", character.escape_debug())
        }
        PrintError::BadPicture { .. } => Failure::new(BAD, "maze_picture_damaged"),
        PrintError::BlankPicture => Failure::new(BAD, "maze_mask_empty"),
        PrintError::PictureTooLarge {
            width,
            height,
            limit,
        } => {
            let failure = Failure::new(LARGE, "maze_picture_size")
                .with("width", width)
                .with("height", height);
            failure.with("limit", grouped(limit, ","))
        }
        PrintError::EmptyWord => Failure::new(BAD, "maze_word_empty"),
        PrintError::WordTooLong { limit, .. } => {
            Failure::new(BAD, "maze_word_length").with("limit", limit)
        }
        PrintError::TitleTooLong { limit, .. } => {
            Failure::new(BAD, "maze_title_length").with("limit", limit)
        }
        PrintError::NoRoomOnPage => Failure::new(BAD, "print_no_room"),
        PrintError::TooFineForBook => Failure::new(BAD, "print_too_fine"),
        PrintError::MissingGlyph { character } => {
            Failure::new(BAD, "maze_glyph").with("character", character.escape_debug())
        }
        other => unforeseen(other),
    }
}

/// The checks on options leave no way to the libraries' other errors.
fn unforeseen(error: impl Display) -> Failure {
    tracing::error!(%error, "a maze could not be made");
    Failure::new(Cause::Internal, "internal")
}

pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
