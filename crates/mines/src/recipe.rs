//! How a kind of board is made.

mod mix;
mod walls;

pub use mix::HintMix;
pub(crate) use mix::{HintCounts, SignCounts};
pub(crate) use walls::Walls;

use crate::{Level, table};

/// How hard a fair board must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DifficultyTarget {
    /// The goal cannot be reached below `level`, and clearing the board takes at least
    /// `hard_steps` deductions above level 1.
    Crossing { level: Level, hard_steps: u32 },
    /// Not even a perfect player reaches the goal without the promise of a path.
    NeedsPromise,
    /// Somewhere it should call for the recipe's level, but an easier board will do.
    BestEffort,
}

/// Why a board could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A custom board is too small or too large.
    #[error(
        "a board is from {min}x{min} to {}x{}, not {width}x{height}",
        Recipe::MAX_WIDTH, Recipe::MAX_HEIGHT, min = Recipe::MIN_SIDE
    )]
    Size {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// The mines leave no room for a path.
    #[error("{mines} mines leave no room for a path: a board of this size holds at most {most}")]
    TooManyMines {
        /// The mines asked for.
        mines: u32,
        /// The most that leave a path.
        most: u32,
    },
    /// The search for a fair board reached its limit of work.
    #[error("no fair board was found with so many mines; ask for fewer, or for the scatter layout")]
    NoFairBoard,
}

/// The size, mines, hints and walls of a kind of board, and how hard its proofs may be.
///
/// ```
/// use treadlight_mines::{HintMix, Layout, Level, Random, Recipe};
///
/// let recipe = Recipe::custom(12, 9, 30)?.with_hints(HintMix::Shapes).with_level(Level::One);
/// let board = recipe.generate(Layout::Fair, &mut Random::from_seed(7))?;
/// assert_eq!(board.mine_count(), 30);
/// # Ok::<(), treadlight_mines::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) mines: u32,
    pub(crate) opening: u32,
    pub(crate) mix: HintCounts,
    pub(crate) walls: Walls,
    pub(crate) level: Level,
    pub(crate) target: DifficultyTarget,
}

impl Recipe {
    /// The smallest width and height of a custom board.
    pub const MIN_SIDE: u32 = 2;
    /// The largest width of a custom board.
    pub const MAX_WIDTH: u32 = 40;
    /// The largest height of a custom board.
    pub const MAX_HEIGHT: u32 = 30;

    /// A board of this size with plain hints and no walls, cleared at level 2.
    pub fn custom(width: u32, height: u32, mines: u32) -> Result<Self, GenerateError> {
        if !(Self::MIN_SIDE..=Self::MAX_WIDTH).contains(&width)
            || !(Self::MIN_SIDE..=Self::MAX_HEIGHT).contains(&height)
        {
            return Err(GenerateError::Size { width, height });
        }
        let most = (width - 1) * (height - 1);
        if mines > most {
            return Err(GenerateError::TooManyMines { mines, most });
        }
        Ok(Self {
            width,
            height,
            mines,
            opening: 3,
            mix: HintCounts::preset(HintMix::Plain, width * height),
            walls: Walls::None,
            level: Level::Two,
            target: DifficultyTarget::Crossing {
                level: Level::One,
                hard_steps: 0,
            },
        })
    }

    /// The same with other hints.
    #[must_use]
    pub fn with_hints(self, hints: HintMix) -> Self {
        Self {
            mix: HintCounts::preset(hints, self.width * self.height),
            ..self
        }
    }

    /// The same, with fair boards that are cleared at this level. They call for that level too, if
    /// a short search finds one that does; with few mines none may.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self {
            level,
            target: DifficultyTarget::BestEffort,
            ..self
        }
    }

    pub(crate) fn from_row(row: &table::Row, opening: u32, walls: Walls) -> Self {
        let level = |column| Level::try_from(row.number(column)).expect("the tables hold levels");
        Self {
            width: row.number("width"),
            height: row.number("height"),
            mines: row.number("mines"),
            opening,
            mix: HintCounts::from_row(row),
            walls,
            level: level("level"),
            target: if row.number("promise") > 0 {
                DifficultyTarget::NeedsPromise
            } else {
                DifficultyTarget::Crossing {
                    level: level("needs"),
                    hard_steps: row.number("hard_steps"),
                }
            },
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The quota of mines. A fair board holds exactly this many; a scattered one may fall short.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// The level at which its fair boards can be cleared.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What its boards may hold besides plain numbers: the [names](crate::Shape::name) of shapes,
    /// then `"parity"`, `"extreme"`, `"sum"` and `"walls"`.
    pub fn features(&self) -> Vec<&'static str> {
        self.mix
            .features()
            .chain((self.walls != Walls::None).then_some("walls"))
            .collect()
    }
}
