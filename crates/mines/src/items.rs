//! What a player carries.

use serde::{Deserialize, Serialize};

/// How many there are of each item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Items {
    /// Shows one hidden hint within two cells.
    pub lens: u32,
    /// Makes one hidden cell within two cells known.
    pub scope: u32,
    /// Makes one unknown cell next to the player known.
    pub radar: u32,
    /// Breaks a wall beside the player.
    pub hammer: u32,
}
