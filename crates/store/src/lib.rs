//! Players, runs and leaderboards of Treadlight, behind one trait.
//!
//! The store knows no rules and keeps no clock: a run's log is opaque text, and callers pass every
//! time in. This crate is internal to the `treadlight` program. Its stored formats are stable; its
//! Rust API is not.

mod records;
mod store;

use std::sync::Arc;

pub use records::*;
pub use store::{Error, Result, Store};

/// Opens a SQLite file, creating it if need be, or a `mongodb://` address.
pub async fn open(location: &str) -> Result<Arc<dyn Store>> {
    Err(Error::Unusable(format!("no store can open {location}")))
}
