//! How hard a deduction is.

use serde::{Deserialize, Serialize};

/// How hard a deduction is. In JSON it is its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Level {
    /// One hint.
    One = 1,
    /// Two hints together, or a comparing hint with its others.
    Two,
    /// Anything longer, the mine total, or the promise of a path.
    Three,
}

/// A number that is not a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}: the levels are 1, 2 and 3")]
pub struct UnknownLevel(u32);

impl From<Level> for u32 {
    fn from(level: Level) -> Self {
        level as Self
    }
}

impl TryFrom<u32> for Level {
    type Error = UnknownLevel;

    fn try_from(number: u32) -> Result<Self, UnknownLevel> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            3 => Ok(Self::Three),
            _ => Err(UnknownLevel(number)),
        }
    }
}
