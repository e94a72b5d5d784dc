//! Both games as pure functions and one state machine, [`Session`].
//!
//! Nothing here reads a clock, draws entropy, blocks or stores. A shell, such as the server, passes
//! those in and carries out what comes back. This crate's Rust API is internal.

pub mod achievements;
mod active_run;
pub mod calendar;
mod clock;
pub mod daily;
pub mod editor;
mod env;
pub mod ids;
mod job;
pub mod leaderboard;
mod lessons;
pub mod log;
mod mode;
pub mod nickname;
pub mod opening;
pub mod practice;
pub mod protocol;
pub mod puzzles;
pub mod replay;
pub mod review;
pub mod room;
mod ruleset;
pub mod run_timer;
mod session;
#[cfg(test)]
mod typescript;

pub use active_run::{ActiveRun, Commit, FinalScore, IDLE_TIME, SLOW_STORE};
pub use clock::{Now, RunClock};
pub use env::Env;
pub use job::{Done, Job, JobKind};
pub use mode::Mode;
pub use ruleset::Ruleset;
pub use session::{Rank, Session, Task};
pub use treadlight_mines::run::Millis;
pub use treadlight_words::{Cause, Failure};
