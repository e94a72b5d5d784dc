//! Messages and refusals as keys and values, which a shell words in its visitor's language, and the
//! queries whose mistakes they name. This crate's Rust API is internal.

mod catalogue;
mod failure;
mod message;
pub mod query;

pub use catalogue::{NoWords, Words, grouped, missing};
pub use failure::{Cause, Failure};
pub use message::Message;
