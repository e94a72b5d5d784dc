//! The Treadlight web server: transport, guards, commits and queues around `game` and `pages`.
//!
//! This crate is internal to the `treadlight` program. Its routes and messages are stable; its Rust
//! API is not.

mod achievements;
mod app;
mod budget;
mod clock;
mod connections;
mod cookies;
mod error;
mod guards;
mod logging;
mod metrics;
mod names;
mod play;
mod random;
mod request_queue;
mod room_pulse;
mod room_seats;
mod room_store;
mod room_watch;
mod rooms;
mod round_mazes;
mod routes;
mod server;
mod settings;
mod time_zone;
mod verify;
mod workers;
mod writers;

pub use names::NameFilter;
pub use server::Server;
pub use settings::{Limits, Settings};
pub use verify::{Finding, Verified, verify};
