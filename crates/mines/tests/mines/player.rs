//! A player who knows only what the rules show, written apart from the crate's own.

use std::ops::Range;

use treadlight_mines::{Cell, Hint, Pos, State, View};

/// What a cell really is: its hint and whether it is mined, or `None` for a wall.
pub type Truth = Option<(Hint, bool)>;

pub fn positions(columns: Range<u32>, height: u32) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
}

pub struct Player<F> {
    pub view: View,
    truth: F,
}

impl<F: Fn(Pos) -> Truth> Player<F> {
    pub fn new(width: u32, height: u32, opening: u32, truth: F) -> Self {
        let cell = |pos: Pos| match truth(pos) {
            None => Cell {
                state: State::Wall,
                hint: None,
            },
            Some((hint, mined)) if pos.x < opening && pos.y < opening => Cell {
                state: if mined { State::Mine } else { State::Safe },
                hint: Some(hint),
            },
            Some(_) => Cell::default(),
        };
        let cells = positions(0..width, height).map(cell).collect();
        let view = View::new(width, height, cells);
        Self { view, truth }
    }

    pub fn cell_mut(&mut self, pos: Pos) -> &mut Cell {
        &mut self.view.cells[(pos.y * self.view.width + pos.x) as usize]
    }

    /// Stands on a cell and sees the hints around it, as far as `columns` go.
    pub fn stand(&mut self, pos: Pos, columns: &Range<u32>) {
        assert!(
            matches!((self.truth)(pos), Some((_, false))),
            "{pos} is not safe"
        );
        self.view.player = pos;
        self.cell_mut(pos).state = State::Safe;
        let near = pos.x.saturating_sub(1).max(columns.start)..(pos.x + 2).min(columns.end);
        for near in positions(near, self.view.height).filter(|near| near.y.abs_diff(pos.y) <= 1) {
            let hint = (self.truth)(near).map(|truth| truth.0);
            let cell = self.cell_mut(near);
            cell.hint = hint;
            if cell.state == State::Hidden {
                cell.state = State::Seen;
            }
        }
    }
}
