//! How a kind of board is made.

use crate::layout::{self, Demand, Mix, Walls};
use crate::{Board, Level, Random, table};

/// How the mines are laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Every safe cell can be proved and walked, with no guess.
    #[default]
    Fair,
    /// At random, with a safe path that may take luck to find.
    Scatter,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::Fair, Self::Scatter];

    /// Its name in lower case, such as `"fair"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::Scatter => "scatter",
        }
    }
}

/// Which hints a custom board has. Each mix adds to the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HintMix {
    /// Numbers that count the 3×3 square.
    #[default]
    Plain,
    /// Rows and columns.
    Lines,
    /// Plus, X, H, I and free shapes.
    Shapes,
    /// Odd and even.
    Parity,
    /// The comparing hints.
    Everything,
}

impl HintMix {
    /// Every mix.
    pub const ALL: &[Self] = &[
        Self::Plain,
        Self::Lines,
        Self::Shapes,
        Self::Parity,
        Self::Everything,
    ];

    /// Its name in lower case, such as `"plain"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Lines => "lines",
            Self::Shapes => "shapes",
            Self::Parity => "parity",
            Self::Everything => "everything",
        }
    }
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
    pub(crate) mix: Mix,
    pub(crate) walls: Walls,
    pub(crate) level: Level,
    pub(crate) demand: Demand,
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
            mix: Mix::preset(HintMix::Plain, width * height),
            walls: Walls::None,
            level: Level::Two,
            demand: Demand::Crossing {
                level: Level::One,
                hard_steps: 0,
            },
        })
    }

    /// The same with other hints.
    #[must_use]
    pub fn with_hints(self, hints: HintMix) -> Self {
        Self {
            mix: Mix::preset(hints, self.width * self.height),
            ..self
        }
    }

    /// The same, with fair boards that are cleared at this level. They call for that level too, if
    /// a short search finds one that does; with few mines none may.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self {
            level,
            demand: Demand::Hope,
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
            mix: Mix::from_row(row),
            walls,
            level: level("level"),
            demand: if row.number("promise") > 0 {
                Demand::Promise
            } else {
                Demand::Crossing {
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
    #[doc(hidden)]
    pub fn features(&self) -> Vec<&'static str> {
        self.mix
            .features()
            .chain((self.walls != Walls::None).then_some("walls"))
            .collect()
    }

    /// Makes a board. The same recipe, layout and stream always give the same one.
    ///
    /// The work is bounded. A fair board that cannot be found is an error, never an unfair board.
    pub fn generate(&self, layout: Layout, random: &mut Random) -> Result<Board, GenerateError> {
        match layout {
            Layout::Fair => layout::fair(self, random),
            Layout::Scatter => Ok(layout::scattered(self, random)),
        }
    }
}
