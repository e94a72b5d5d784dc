//! Avoid Mines, minesweeper on foot: fair boards, solvers and rules.
//!
//! A [`Recipe`] makes a [`Board`], and a solver walks it knowing only what a player would:
//!
//! ```
//! use treadlight_mines::{Layout, Level, Random, campaign, solve};
//!
//! let recipe = &campaign::stage(45)?.recipe;
//! let board = recipe.generate(Layout::Fair, &mut Random::from_seed(7))?;
//! println!("{board}");
//!
//! assert_eq!(board.mine_count(), 90);
//! assert!(solve::reasoned(&board, Level::Two).clearable);
//! assert!(!solve::reasoned(&board, Level::One).crossable);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | Boards | [`campaign`], [`challenge`], [`Recipe::custom`], [`strip`], [`Board::parse`] |
//! | Whether a board takes a guess | [`solve`] |
//! | Why a step is safe, from a player's [`View`] | [`explain`] |
//!
//! The same recipe and seed give the same board on every platform and in every later release. There
//! is no I/O, clock or thread here, and all work is bounded.

#![warn(missing_docs)]

mod board;
pub mod campaign;
pub mod challenge;
pub mod explain;
mod field;
mod frame;
mod hint;
mod items;
mod layout;
mod level;
mod pos;
mod random;
mod recipe;
pub mod run;
mod shape;
pub mod solve;
pub mod strip;
mod table;
mod view;

pub use board::{Board, BoardError};
pub use hint::{Hint, Shows};
pub use items::Items;
pub use level::{Level, UnknownLevel};
pub use pos::Pos;
pub use random::Random;
pub use recipe::{GenerateError, HintMix, Layout, Recipe};
pub use shape::{FreeCells, Shape};
pub use view::{Cell, State, View};
