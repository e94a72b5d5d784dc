//! A name in block letters that fill their place on the page.
//!
//! ```
//! use treadlight_maze::Spec;
//! use treadlight_print::Fonts;
//! use treadlight_print::lettering::{Lettering, Space};
//!
//! let space = Space { size_mm: (250.0, 155.0), corridor_mm: None, keeps_words_whole: true };
//! let lettering = Lettering::new("김민준", space, &Fonts::embedded())?;
//! assert!(lettering.corridor_mm() >= 5.0);
//! let maze = Spec::new().mask(lettering.mask().clone()).doors(true).build()?;
//! assert_eq!(maze.doors().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bridges;
mod hangul;
mod latin;
mod layout;
mod letter;
mod lines;
mod metrics;
mod stroke;
mod word;

use std::{ops::Range, sync::Arc};

use treadlight_maze::Mask;

use self::bridges::Cells;
use self::layout::Layout;
use self::letter::Letter;
use self::metrics::Metrics;
use self::stroke::{Bounds, Pen};
use crate::{Error, Fonts, glyph, shaping};

/// The most characters in a name, spaces included.
pub const MAX_NAME_LENGTH: usize = 40;

/// The corridors, in millimetres, that are tried in turn when none is asked for. Each is a little
/// over a whole number, so that walls are still that far apart at their edges.
const HANGUL_CORRIDOR: f64 = 5.4;
const CORRIDORS: [f64; 6] = [5.0, 4.3, 4.0, 3.5, 3.0, 2.5];
/// Short names get wider corridors, up to this.
const WIDEST_CORRIDOR: f64 = 7.0;

/// A name as a mask of heavy letters, one square to a square cell.
///
/// Bridges join the letters in reading order. With doors, the maze is entered at the first letter
/// and left at the last.
#[derive(Clone, Debug)]
pub struct Lettering {
    name: String,
    mask: Mask,
    letters: Arc<Cells>,
    corridor_mm: f64,
}

/// Where a name is set.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    /// The width and height.
    pub size_mm: (f64, f64),
    /// Walls are at least this far apart. Without it they are 4 mm apart or more, and 5 mm for Hangul,
    /// unless the name is too long for that.
    pub corridor_mm: Option<f64>,
    /// Whether a word is broken only if it does not fit whole, and not also for larger letters.
    /// It then gets a hyphen.
    pub keeps_words_whole: bool,
}

/// Why a name cannot be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum NameError {
    /// It has no letter or digit.
    #[error("the name has no letters")]
    Empty,

    /// Its `length` in characters is over the `limit`.
    #[error("the name has {length} characters: the limit is {limit}")]
    TooLong { length: usize, limit: usize },

    /// There is no letter for a `character`.
    #[error(
        "{character:?} (U+{:04X}) cannot be drawn; names can be in Latin, Greek, Cyrillic, Hangul, kana, Chinese characters, Arabic, Hebrew, Thai, Devanagari, Bengali or Tamil",
        u32::from(*character)
    )]
    MissingGlyph { character: char },

    /// It cannot be read with walls so far apart. It can at `widest_corridor_mm`, if that is wide
    /// enough for a pencil.
    #[error("the name does not fit on the page{}", match widest_corridor_mm {
        Some(widest) => format!(" with walls that far apart; it fits with {widest} mm"),
        None => "; shorten it, or use larger paper".into(),
    })]
    NoRoom { widest_corridor_mm: Option<f64> },

    /// A font cannot be used.
    #[error(transparent)]
    Font(Error),
}

impl Lettering {
    /// With narrower corridors than this, a child finds it hard to keep a pencil between the walls.
    pub const COMFORTABLE_CORRIDOR_MM: f64 = 4.0;

    /// Sets a name, on several lines where that helps.
    pub fn new(name: &str, space: Space, fonts: &Fonts) -> Result<Self, NameError> {
        Self::laid_out(name, space, fonts, |layout, letters, runs_leftwards| {
            let (mask, letters) = joined(layout.cells(letters, runs_leftwards), runs_leftwards)
                .map_err(|error| NameError::Font(error.into()))?;
            let size = mask.size();
            Ok(Self {
                name: glyph::tidy(name),
                mask,
                letters: letters.into(),
                corridor_mm: (space.size_mm.0 / f64::from(size.width))
                    .min(space.size_mm.1 / f64::from(size.height)),
            })
        })?
    }

    /// The cells of the box that [`new`](Self::new) would fill. It takes far less than filling it.
    pub fn box_cells(name: &str, space: Space, fonts: &Fonts) -> Result<u64, NameError> {
        Self::laid_out(name, space, fonts, |layout, _, _| {
            layout.size.0 as u64 * layout.size.1 as u64
        })
    }

    fn laid_out<T>(
        name: &str,
        space: Space,
        fonts: &Fonts,
        finish: impl FnOnce(&Layout, &[Letter], bool) -> T,
    ) -> Result<T, NameError> {
        let name = glyph::tidy(name);
        let length = name.chars().count();
        if length > MAX_NAME_LENGTH {
            return Err(NameError::TooLong {
                length,
                limit: MAX_NAME_LENGTH,
            });
        }
        let pieces = shaping::pieces(&name);
        let graphemes = Vec::from_iter(pieces.iter().map(|piece| piece.text));
        let letters = pieces.iter().map(|piece| Letter::of(piece, fonts));
        let mut letters: Vec<_> =
            letters
                .collect::<Result<_, _>>()
                .map_err(|error| match error {
                    Error::MissingGlyph { character } => NameError::MissingGlyph { character },
                    other => NameError::Font(other),
                })?;
        if !name.contains(char::is_alphanumeric) {
            return Err(NameError::Empty);
        }

        let usual = Metrics {
            pen: Pen {
                width: 3,
                height: 3,
            },
            span: 6,
            step: 12,
        };
        let widths = Vec::from_iter(
            letters
                .iter()
                .map(|letter| letter.bounds(usual).width() + usual.gap()),
        );
        let choices = lines::choices(&graphemes, &letters, &widths);
        let hyphen = space.keeps_words_whole.then_some(letters.len());
        letters.push(Letter::new("-", fonts).map_err(NameError::Font)?);
        let choices = Vec::from_iter(
            choices
                .into_iter()
                .map(|it| it.arranged(&pieces, &letters, hyphen)),
        );
        let (mut layouts, room_mm) = (layout::all(&letters, &choices), space.size_mm);
        let is_hangul = letters.iter().any(|it| matches!(it, Letter::Hangul(_)));
        let usual_corridor = if is_hangul {
            CORRIDORS[0]
        } else {
            Self::COMFORTABLE_CORRIDOR_MM
        };
        let fits_whole = |layout: &Layout| {
            layout.lines.are_whole_words()
                && layout.corridor(room_mm) >= space.corridor_mm.unwrap_or(usual_corridor)
        };
        if space.keeps_words_whole && layouts.iter().any(fits_whole) {
            layouts.retain(|layout| layout.lines.are_whole_words());
        }
        let chosen = match space.corridor_mm {
            Some(least) => most_legible(layouts.iter(), room_mm, least),
            None => by_default(&layouts, room_mm, is_hangul),
        };
        let Some(layout) = chosen else {
            let widest = layouts
                .iter()
                .map(|layout| layout.corridor(room_mm))
                .fold(0.0, f64::max);
            let is_usable = widest >= CORRIDORS[CORRIDORS.len() - 1];
            return Err(NameError::NoRoom {
                widest_corridor_mm: is_usable.then(|| (10.0 * widest - 1e-9).floor() / 10.0),
            });
        };
        Ok(finish(layout, &letters, pieces[0].runs_leftwards()))
    }

    /// Whether there is a letter for each character of a word, which takes far less than setting it.
    pub fn can_set(word: &str, fonts: &Fonts) -> Result<bool, Error> {
        let word = glyph::tidy(word);
        match (shaping::pieces(&word).iter())
            .try_for_each(|piece| Letter::of(piece, fonts).map(drop))
        {
            Err(Error::MissingGlyph { .. }) => Ok(false),
            result => result.map(|()| word.contains(char::is_alphanumeric)),
        }
    }

    /// The name, with its accents composed and one space between words.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Letters and bridges. Give it to a spec with square cells and no size.
    pub fn mask(&self) -> &Mask {
        &self.mask
    }

    /// The distance between walls at which it fills its room.
    pub fn corridor_mm(&self) -> f64 {
        self.corridor_mm
    }

    /// Whether that is under [`COMFORTABLE_CORRIDOR_MM`](Self::COMFORTABLE_CORRIDOR_MM).
    pub fn is_cramped(&self) -> bool {
        self.corridor_mm < Self::COMFORTABLE_CORRIDOR_MM
    }

    /// Whether that cell is part of a letter, and not of a bridge.
    pub fn is_letter(&self, x: u32, y: u32) -> bool {
        self.mask.contains(x, y) && self.letters.contains(&(x as i32, y as i32))
    }

    /// The cells to tint, as rows and runs of columns.
    pub fn letter_runs(&self) -> impl Iterator<Item = (u32, Range<u32>)> {
        let size = self.mask.size();
        (0..size.height).flat_map(move |y| {
            let is_start =
                move |&x: &u32| self.is_letter(x, y) && (x == 0 || !self.is_letter(x - 1, y));
            (0..size.width).filter(is_start).map(move |start| {
                let end = (start..size.width).find(|&x| !self.is_letter(x, y));
                (y, start..end.unwrap_or(size.width))
            })
        })
    }
}

fn most_legible<'a>(
    layouts: impl Iterator<Item = &'a Layout<'a>>,
    room: (f64, f64),
    least_corridor: f64,
) -> Option<&'a Layout<'a>> {
    layouts
        .filter(|layout| layout.corridor(room) >= least_corridor.max(0.0))
        .max_by(|one, other| one.legibility().total_cmp(&other.legibility()))
}

/// Takes the lines that read best with usual corridors, then widens those while the letters allow.
fn by_default<'a>(
    layouts: &'a [Layout<'a>],
    room: (f64, f64),
    is_hangul: bool,
) -> Option<&'a Layout<'a>> {
    let first = is_hangul.then_some(HANGUL_CORRIDOR);
    let mut corridors = first
        .into_iter()
        .chain(CORRIDORS.into_iter().skip(usize::from(!is_hangul)));
    let usual = corridors.find_map(|corridor| most_legible(layouts.iter(), room, corridor))?;
    let roomy = layouts
        .iter()
        .filter(|layout| layout.lines.ranges == usual.lines.ranges && layout.is_roomy());
    let widest = roomy
        .clone()
        .map(|layout| layout.corridor(room))
        .fold(0.0, f64::max);
    // The very widest is a layout that touches only two sides of the room.
    let wanted = (0.9 * widest)
        .min(WIDEST_CORRIDOR)
        .max(usual.corridor(room));
    most_legible(roomy, room, wanted).or(Some(usual))
}

/// The mask of letters and their bridges, and the letters' own cells.
fn joined(
    letters: Vec<Vec<(i32, i32)>>,
    runs_leftwards: bool,
) -> Result<(Mask, Cells), treadlight_maze::Error> {
    let outer = Bounds::of_cells(letters.iter().flatten().copied());
    let shifted = |(x, y): (i32, i32)| (x - outer.left, y - outer.top);
    let letters: Vec<_> = letters
        .into_iter()
        .map(|cells| bridges::pieces(cells.into_iter().map(shifted).collect()))
        .collect();
    let bridges = bridges::between(&letters, Bounds::new((0, 0), outer.width(), outer.height()));
    let ink: Cells = letters.iter().flatten().flatten().copied().collect();
    let mask = Mask::from_fn((outer.width() as u32, outer.height() as u32), |x, y| {
        [&ink, &bridges]
            .iter()
            .any(|cells| cells.contains(&(x as i32, y as i32)))
    })?;
    // The doors are in the outermost columns, so that they face sideways.
    let [first, last] = [&letters[0], &letters[letters.len() - 1]]
        .map(|pieces| Bounds::of_cells(bridges::body(pieces)));
    let column = |x: i32, letter: Bounds| {
        (
            x as u32..x as u32 + 1,
            letter.top as u32..letter.bottom as u32,
        )
    };
    let (entrance, exit) = match runs_leftwards {
        true => (first.right - 1, last.left),
        false => (first.left, last.right - 1),
    };
    Ok((
        mask.with_ends(column(entrance, first), column(exit, last)),
        ink,
    ))
}
