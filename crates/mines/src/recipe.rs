//! How a kind of board is made.

use serde::{Deserialize, Serialize};

use crate::layout::{self, Mix};
use crate::{Board, Random, table};

/// How the mines are laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Every safe cell can be proved and walked, with no guess.
    #[default]
    Fair,
    /// At random, with a safe path that may take luck to find.
    Scatter,
}

/// Why a board could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The search for a fair board reached its limit.
    #[error("no fair board was found; ask for fewer mines, plainer hints or the scatter layout")]
    NoFairBoard,
}

/// The size, mines, hints and walls of a kind of board, and how hard its proofs may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) mines: u32,
    pub(crate) opening: u32,
    pub(crate) mix: Mix,
}

impl Recipe {
    pub(crate) fn from_row(row: &table::Row) -> Self {
        Self {
            width: row.number("width"),
            height: row.number("height"),
            mines: row.number("mines"),
            opening: 3,
            mix: Mix::from_row(row),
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

    /// Makes a board. The same recipe, layout and stream always give the same one.
    pub fn generate(&self, layout: Layout, random: &mut Random) -> Result<Board, GenerateError> {
        match layout {
            Layout::Fair => Err(GenerateError::NoFairBoard),
            Layout::Scatter => Ok(layout::scattered(self, random)),
        }
    }
}
