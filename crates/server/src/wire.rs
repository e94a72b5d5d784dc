//! What travels between the server and a player, kept apart from the engine's own types.
//!
//! All that is said of a stage under way is built here from a `Sight`, which holds no secret.

mod cells;
mod frame;
mod messages;
#[cfg(test)]
mod typescript;

pub use cells::{Cell, Pos};
pub use frame::{Frame, StageInfo};
pub use messages::{Deduction, Notice, Reply, Request, RunInfo, RunResult};
