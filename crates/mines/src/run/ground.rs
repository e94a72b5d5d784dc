//! The cells of a stage: what lies on each, and what the player has learned of it.

use std::{collections::VecDeque, ops::Range};

use super::Mark;
use crate::{Hint, Pos, Shape, Shows, State};

#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub mined: bool,
    /// `None` on a wall.
    pub hint: Option<Hint>,
    pub state: State,
    pub hint_shown: bool,
    pub mark: Option<Mark>,
    pub walked: bool,
    /// A wall until the hammer struck it.
    pub broken: bool,
}

impl Plot {
    fn new(mined: bool, hint: Option<Hint>) -> Self {
        Self {
            mined,
            hint,
            state: hint.map_or(State::Wall, |_| State::Hidden),
            hint_shown: false,
            mark: None,
            walked: false,
            broken: false,
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.state, State::Hidden | State::Seen)
    }

    pub fn show_hint(&mut self) {
        self.hint_shown = true;
        if self.state == State::Hidden {
            self.state = State::Seen;
        }
    }

    pub fn uncover(&mut self) {
        self.hint_shown = true;
        self.mark = None;
        if self.is_unknown() {
            self.state = if self.mined { State::Mine } else { State::Safe };
        }
    }
}

/// Kept column by column, so that a strip can grow on the right and be forgotten on the left.
#[derive(Clone, Debug)]
pub struct Ground {
    height: u32,
    columns: Range<u32>,
    plots: VecDeque<Plot>,
}

impl Ground {
    pub fn new(height: u32) -> Self {
        Self {
            height,
            columns: 0..0,
            plots: VecDeque::new(),
        }
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// The first column not yet laid.
    pub fn end(&self) -> u32 {
        self.columns.end
    }

    /// Lays `width` more columns. `lay` gives the mine and the hint of each, counted from the first.
    pub fn extend(&mut self, width: u32, lay: impl Fn(Pos) -> (bool, Option<Hint>)) {
        self.plots.reserve_exact((width * self.height) as usize);
        for x in 0..width {
            for y in 0..self.height {
                let (mined, hint) = lay(Pos::new(x, y));
                self.plots.push_back(Plot::new(mined, hint));
            }
        }
        self.columns.end += width;
    }

    pub fn forget_before(&mut self, column: u32) {
        let column = column.clamp(self.columns.start, self.columns.end);
        self.plots
            .drain(..((column - self.columns.start) * self.height) as usize);
        self.columns.start = column;
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        (self.columns.contains(&pos.x) && pos.y < self.height)
            .then(|| ((pos.x - self.columns.start) * self.height + pos.y) as usize)
    }

    pub fn get(&self, pos: Pos) -> Option<&Plot> {
        self.plots.get(self.index(pos)?)
    }

    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut Plot> {
        let index = self.index(pos)?;
        self.plots.get_mut(index)
    }

    pub fn change(&mut self, cells: impl IntoIterator<Item = Pos>, change: impl Fn(&mut Plot)) {
        for pos in cells {
            if let Some(plot) = self.get_mut(pos) {
                change(plot);
            }
        }
    }

    pub fn plots(&self) -> impl Iterator<Item = &Plot> {
        self.plots.iter()
    }

    pub fn break_wall(&mut self, pos: Pos) {
        let mines = within(1, pos)
            .filter_map(|near| self.get(near))
            .filter(|plot| plot.mined);
        let hint = Hint {
            shape: Shape::Block,
            shows: Shows::Count(mines.count() as u8),
        };
        self.change([pos], |plot| {
            *plot = Plot {
                broken: true,
                ..Plot::new(false, Some(hint))
            };
            plot.uncover();
        });
    }
}

/// The square of cells up to `reach` away, counting diagonals as one.
pub fn within(reach: u32, centre: Pos) -> impl Iterator<Item = Pos> {
    let span = move |middle: u32| middle.saturating_sub(reach)..=middle + reach;
    span(centre.y).flat_map(move |y| span(centre.x).map(move |x| Pos::new(x, y)))
}

/// The fewest steps between two cells on open ground.
pub fn steps_between(a: Pos, b: Pos) -> u32 {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y))
}
