//! What a shell lends the game.

use crate::{calendar::Calendar, ids};

pub struct Env {
    pub calendar: Calendar,
    /// Daily boards follow from it.
    pub daily_secret: [u8; 32],
    /// Gives 256 fresh bits.
    pub entropy: fn() -> [u8; 32],
}

impl Env {
    /// For a link that names no seed.
    pub fn fresh_seed(&self) -> u64 {
        ids::short_seed((self.entropy)())
    }
}
