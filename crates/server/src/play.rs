//! Runs under way: from a socket's message to the rules, the store and back.
//!
//! `socket` → `session` → `seat` → `Run::apply` → store → `wire` → `line`.

mod lessons;
mod line;
pub mod log;
mod plan;
mod result;
mod seat;
mod seating;
mod session;
mod socket;
mod upkeep;
mod writers;

pub use plan::Plan;
pub use socket::{__path_connect, connect};
pub use upkeep::keep_up;
pub use writers::Writers;
