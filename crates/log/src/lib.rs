//! A run's log as it passes between the game, which knows no store, and the store, which knows no rules.

use serde::{Deserialize, Serialize};

/// How long a run took, and whether a person could have played it. Both follow from its log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunTime {
    /// The sum of its stages' clocks.
    pub played_ms: i64,
    pub too_fast: bool,
}

/// A place from which a log can be replayed. It only saves time, so exports leave it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The stage that begins there.
    pub stage: u32,
    /// That of the stage's deal.
    pub position: u32,
    /// What replaying needs of the earlier entries, on one line.
    pub state: String,
}

/// Some entries of a log, from its beginning or from a checkpoint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// How many entries come before these.
    pub position: u32,
    /// The checkpoint's, unless the position is 0.
    pub state: Option<String>,
    pub entries: Vec<String>,
}

impl From<Vec<String>> for Log {
    fn from(entries: Vec<String>) -> Self {
        Self {
            entries,
            ..Self::default()
        }
    }
}
