//! Algorithms that grow one tree outwards from the start.

use super::carver::Carver;
use crate::grid::{Grid, Tile, each_side};
use crate::journal::{Journal, Step};
use crate::survey::Survey;

/// No side has this number, so it can mark a fresh cell as waiting on the frontier.
const WAITING: u8 = 7;

impl<G: Grid + ?Sized, J: Journal> Carver<'_, G, J> {
    /// Needs no stack, because each cell holds the way back. The depth of the search is the walk
    /// from the start, and the search turns back exactly at the dead ends.
    ///
    /// Every step waits for the one before, so each does as little as it can: the ways back say
    /// where the passages are, and the walls come down afterwards, in one quick pass.
    #[inline(never)]
    pub(super) fn backtracker(&mut self, start: Tile) -> Survey {
        let (grid, layout, cells) = (self.grid, self.layout, &mut self.cells);
        let mut survey = Survey {
            farthest: start,
            distance: 0,
            dead_ends: 0,
        };
        let (mut here, mut depth) = (start, 0);
        cells.claim(start, 0);
        let mut fresh = cells.fresh_sides(start);
        while fresh != 0 {
            while fresh != 0 {
                let side = self.random.side(fresh);
                let next = grid.step(here, side);
                cells.claim(next, grid.facing(here, side));
                self.journal.note(|| Step::Carve {
                    from: layout.index(here),
                    to: layout.index(next),
                });
                (here, depth) = (next, depth + 1);
                fresh = cells.fresh_sides(here);
            }
            survey.dead_ends += 1;
            if depth > survey.distance {
                (survey.farthest, survey.distance) = (here, depth);
            }
            while fresh == 0 && depth > 0 {
                let back = grid.step(here, cells.way(here));
                self.journal.note(|| Step::Back {
                    from: layout.index(here),
                    to: layout.index(back),
                });
                (here, depth) = (back, depth - 1);
                fresh = cells.fresh_sides(here);
            }
        }
        cells.open_ways(start);
        survey.dead_ends += usize::from(cells.open_sides(start).is_power_of_two());
        survey
    }

    /// Hunts in reading order, but only once through: a fresh cell that the hunt has passed is
    /// noted when the maze comes to touch it. That keeps the cost linear on any mask.
    pub(super) fn hunt_and_kill(&mut self, start: Tile) {
        let (grid, mut passed) = (self.grid, Vec::new());
        self.cells.reach(start, 0);
        self.kill(start, 0, &mut passed);
        for hunted in grid.layout().cells() {
            passed.push(hunted);
            while let Some(tile) = passed.pop() {
                if self.cells.is_fresh(tile) && self.attach(tile).is_some() {
                    self.kill(tile, hunted, &mut passed);
                }
            }
        }
    }

    /// Walks until stuck, noting fresh neighbours that the hunt has left behind.
    fn kill(&mut self, from: Tile, hunted: Tile, passed: &mut Vec<Tile>) {
        let mut walker = Some(from);
        while let Some(here) = walker {
            let fresh =
                each_side(self.cells.fresh_sides(here)).map(|side| self.grid.step(here, side));
            passed.extend(fresh.filter(|&tile| tile <= hunted));
            walker = self.advance(here);
        }
    }

    pub(super) fn growing_tree(&mut self, start: Tile) {
        self.cells.reach(start, 0);
        let mut active = vec![start as u32];
        while !active.is_empty() {
            let chosen = if self.random.coin() {
                active.len() - 1
            } else {
                self.random.below(active.len())
            };
            match self.advance(active[chosen] as Tile) {
                Some(next) => active.push(next as u32),
                None => _ = active.swap_remove(chosen),
            }
        }
    }

    pub(super) fn prim(&mut self, start: Tile) {
        self.cells.reach(start, 0);
        let mut frontier = Vec::new();
        let mut newest = start;
        loop {
            for side in each_side(self.cells.fresh_sides(newest)) {
                let next = self.grid.step(newest, side);
                if self.cells.way(next) != WAITING {
                    self.cells.set_way(next, WAITING);
                    frontier.push(next as u32);
                }
            }
            if frontier.is_empty() {
                return;
            }
            newest = frontier.swap_remove(self.random.below(frontier.len())) as Tile;
            self.attach(newest);
        }
    }
}
