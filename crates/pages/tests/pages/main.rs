//! The words of every language.

mod catalogues;
mod proofs;
