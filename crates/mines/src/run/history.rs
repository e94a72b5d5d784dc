//! What each recent action changed, so that it can be undone.

use std::collections::VecDeque;

use super::{
    Supplies,
    cells::{StageCell, StageCells},
};
use crate::Pos;

const DEPTH: usize = 200;

/// The part of a run that undoing restores. Blasts and items stay on record for bonuses and medals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undoable {
    pub position: Pos,
    pub steps: u32,
    pub supplies: Supplies,
}

/// How things stood before an action, with the cells that it changed.
type Change = (Undoable, Vec<(Pos, StageCell)>);

#[derive(Clone, Debug, Default)]
pub struct History(VecDeque<Change>);

impl History {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `cells` are those that the action could reach, as they were. An action that changed nothing is left out.
    pub fn record(&mut self, (before, mut cells): Change, after: (Undoable, &StageCells)) {
        cells.retain(|(pos, cell)| after.1.get(*pos) != Some(cell));
        if before != after.0 || !cells.is_empty() {
            if self.0.len() == DEPTH {
                self.0.pop_front();
            }
            self.0.push_back((before, cells));
        }
    }

    pub fn undo(&mut self, cells: &mut StageCells) -> Option<Undoable> {
        let change = self.0.pop_back()?;
        for &(pos, before) in &change.1 {
            cells.change([pos], |cell| *cell = before);
        }
        Some(change.0)
    }
}
