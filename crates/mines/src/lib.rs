//! Avoid Mines, minesweeper on foot: fair boards, solvers and rules.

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
