//! Avoid Mines, minesweeper on foot: fair boards, solvers and rules.

#![warn(missing_docs)]

mod board;
pub mod campaign;
mod field;
mod frame;
mod hint;
mod items;
mod layout;
mod pos;
mod random;
mod recipe;
mod shape;
mod table;
mod view;

pub use board::{Board, BoardError};
pub use hint::{Hint, Shows};
pub use items::Items;
pub use pos::Pos;
pub use random::Random;
pub use recipe::{GenerateError, Layout, Recipe};
pub use shape::{FreeCells, Shape};
pub use view::{Cell, State, View};
