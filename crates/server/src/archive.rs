//! Stages that have ended: their replays and reviews, and checking the scores of runs.

pub mod api;
mod ended;
mod replay;
mod review;
mod verify;

pub use ended::Ended;
pub use verify::{Finding, Verified, verify};
#[cfg(test)]
pub use {replay::Replay, review::*};
