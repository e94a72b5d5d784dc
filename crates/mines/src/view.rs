//! What a player knows.

use serde::{Deserialize, Serialize};

use crate::{Hint, Pos};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// Nothing is known.
    #[default]
    Hidden,
    /// Its hint is shown, but not whether it is mined.
    Seen,
    /// Known to be safe.
    Safe,
    /// Known to be mined.
    Mine,
    /// A wall.
    Wall,
}

/// One cell as the player sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    /// What is known of it.
    pub state: State,
    /// Its hint, once that is shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
}

/// All that a player knows, and all that the solvers are given.
///
/// Begin with [`View::at_start`] or [`View::new`], and keep its fields up to date as play goes on.
///
/// ```
/// use treadlight_mines::{Cell, Hint, Level, Pos, Shape, Shows, State, View, solve};
///
/// let one = Hint { shape: Shape::Block, shows: Shows::Count(1) };
/// let here = Cell { state: State::Safe, hint: Some(one) };
/// let view = View::new(2, 1, vec![here, Cell::default()]);
/// assert_eq!(solve::deduce(&view, Level::One)[0].mines, [Pos::new(1, 0)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The cells, row by row.
    pub cells: Vec<Cell>,
    /// Where the promised path begins.
    #[serde(default)]
    pub start: Pos,
    /// Where the player stands.
    pub player: Pos,
    /// Where the promised path ends. `None` in a window on the survival strip, where no path is
    /// promised and the two outer columns on each side may be padding that is never shown.
    pub goal: Option<Pos>,
    /// The mine total, known mines included. `None` if it is not told.
    pub mines: Option<u32>,
    /// Walls broken with a hammer. They are safe and have a plain hint, but stay out of comparisons.
    #[serde(default)]
    pub broken_walls: Vec<Pos>,
}

impl View {
    /// These cells, row by row, with the player at the top left and no goal or mine total.
    pub fn new(width: u32, height: u32, cells: Vec<Cell>) -> Self {
        Self {
            width,
            height,
            cells,
            start: Pos::default(),
            player: Pos::default(),
            goal: None,
            mines: None,
            broken_walls: Vec::new(),
        }
    }

    /// `None` off the board.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let on_board = pos.x < self.width && pos.y < self.height;
        let index = on_board.then(|| pos.y as usize * self.width as usize + pos.x as usize)?;
        self.cells.get(index).copied()
    }
}
