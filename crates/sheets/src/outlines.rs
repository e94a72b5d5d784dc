//! Outlines for the page to show: the readings of a file, a link's own, and the gallery's search.

use serde::Serialize;
use treadlight_maze::{Mask, Size};
use treadlight_print::mask::{self, Notice, Reading, gallery};
use treadlight_words::{Cause, Failure};
use utoipa::ToSchema;

use crate::error::Error;
use crate::limits;
use crate::options::MaskCode;
use crate::plan::Plan;

/// Squares on the longer side of a thumbnail.
const THUMBNAIL_SIDE: u32 = 48;
/// A picture this small may be a mask of one pixel a cell.
const PIXEL_ART_PIXELS: u64 = 100 * 100;
const PNG_START: &[u8] = b"\x89PNG";
const JPEG_START: &[u8] = b"\xff\xd8\xff";

/// The plausible outlines in a file.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Readings {
    /// Best first.
    readings: Vec<FileReading>,
    /// For text with `X`, the character that was taken for a cell.
    cell_character: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FileReading {
    /// The value for a link's `mask` or `picture`.
    mask: String,
    /// Whether it is the subject of a picture, and so for `picture`.
    is_traced: bool,
    /// The same for all the rest of the file, unless that is nothing.
    inverted: Option<String>,
    thumbnail: Thumbnail,
}

/// An outline's rows, with `#` for a cell and `.` for none.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Squares(Vec<String>);

/// An outline as a small picture.
#[derive(Serialize, ToSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Thumbnail {
    width: u32,
    height: u32,
    /// SVG path data: a line along the top of each run of cells.
    path: String,
}

/// Reads a PNG, a JPEG or text. The page turns any other picture into a PNG.
pub fn readings(file: &[u8]) -> Result<Readings, Error> {
    let (traced, literal) = if file.starts_with(PNG_START) || file.starts_with(JPEG_START) {
        let pixel_art = Reading::literal(file, PIXEL_ART_PIXELS).ok();
        let pixel_art = pixel_art.filter(|reading| reading.mask().is_ok());
        match Reading::trace(file, limits::UPLOAD_PIXELS) {
            Ok(traced) => (traced, pixel_art),
            Err(error) => (Vec::new(), Some(pixel_art.ok_or(error)?)),
        }
    } else {
        (Vec::new(), Some(Reading::typed(file)?))
    };
    let cell_character = literal.iter().find_map(|reading| match reading.notice()? {
        Notice::DotsAreCells => Some(".".into()),
        Notice::CrossesAreCells => Some("X".into()),
        _ => None,
    });
    let describe = |(reading, is_traced): (&Reading, bool)| {
        let (mask, inverted) = (reading.mask()?, reading.inverted().ok());
        Ok(FileReading {
            thumbnail: Thumbnail::of(&mask)?,
            mask: MaskCode::from(mask).to_string(),
            is_traced,
            inverted: inverted.map(|mask| MaskCode::from(mask).to_string()),
        })
    };
    let all = (traced.iter().map(|it| (it, true))).chain(literal.iter().map(|it| (it, false)));
    Ok(Readings {
        readings: all.map(describe).collect::<Result<_, Error>>()?,
        cell_character,
    })
}

/// A maze's outline at about one square a cell, to be touched up. It has no rows if there is none.
pub fn of_plan(plan: &Plan) -> Result<Squares, Failure> {
    let (Some(mask), options) = (plan.mask(0), plan.options()) else {
        return Ok(Squares(Vec::new()));
    };
    let Size { width, height } = options
        .size
        .filter(|_| !options.hidden)
        .unwrap_or(mask.default_size());
    let most = limits::PAGE_SIDE as u32;
    let fitted = mask.fitted((width.min(most), height.min(most)));
    let text = fitted
        .ok_or(Failure::new(Cause::Invalid, "maze_too_small"))?
        .to_string();
    Ok(Squares(text.lines().map(String::from).collect()))
}

/// The emoji of the gallery's outlines that match, best first.
pub fn search(words: &str) -> Result<Vec<&'static str>, Failure> {
    if words.chars().count() > limits::SEARCH_CHARACTERS {
        return Err(Failure::new(Cause::Invalid, "maze_search_length")
            .with("limit", limits::SEARCH_CHARACTERS));
    }
    let found = gallery::search(words);
    Ok(found.iter().map(gallery::Outline::emoji).collect())
}

impl Thumbnail {
    pub fn of(mask: &Mask) -> Result<Self, Error> {
        let small = mask::reduced(mask, THUMBNAIL_SIDE)?;
        let mut path = String::new();
        for (y, row) in small.to_string().lines().enumerate() {
            path += &format!("M0 {y}");
            for run in row.trim_end_matches('.').as_bytes().chunk_by(u8::eq) {
                path += &match run[0] {
                    b'#' => format!("h{}", run.len()),
                    _ => format!("m{} 0", run.len()),
                };
            }
        }
        let Size { width, height } = small.size();
        Ok(Self {
            width,
            height,
            path,
        })
    }
}
