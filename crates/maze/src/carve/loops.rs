//! Turns dead ends into loops.

use super::carver::Carver;
use crate::grid::{Grid, Tile, each_side};
use crate::journal::Journal;

impl<G: Grid + ?Sized, J: Journal> Carver<'_, G, J> {
    /// Opens a second way out of `percent` of the dead ends, rounded up. A corner cell with a
    /// single neighbour has to stay as it is.
    pub(crate) fn add_loops(&mut self, percent: u32) {
        let dead_ends = self.shuffled_dead_ends();
        self.open_dead_ends(dead_ends, percent, Self::walls);
    }

    /// Like `add_loops`, but opens first the walls where a passage between two cells does the least
    /// `harm`.
    pub(crate) fn add_loops_sparing(&mut self, percent: u32, harm: impl Fn(Tile, Tile) -> u32) {
        let grid = self.grid;
        let least = |carver: &Self, tile: Tile| {
            let harms = each_side(carver.walls(tile)).map(|side| harm(tile, grid.step(tile, side)));
            harms.min()
        };
        let mut dead_ends = self.shuffled_dead_ends();
        dead_ends.sort_by_cached_key(|&tile| least(self, tile as Tile));
        self.open_dead_ends(dead_ends, percent, |carver, tile| {
            let least = least(carver, tile);
            each_side(carver.walls(tile))
                .filter(|&side| Some(harm(tile, grid.step(tile, side))) == least)
                .fold(0, |sides, side| sides | 1 << side)
        });
    }

    fn shuffled_dead_ends(&mut self) -> Vec<u32> {
        let mut dead_ends: Vec<u32> = self
            .layout
            .cells()
            .filter(|&tile| self.is_dead_end(tile))
            .map(|tile| tile as u32)
            .collect();
        self.random.shuffle(&mut dead_ends);
        dead_ends
    }

    /// `choice` gives the walls of a cell that may be opened.
    fn open_dead_ends(
        &mut self,
        dead_ends: Vec<u32>,
        percent: u32,
        choice: impl Fn(&Self, Tile) -> u8,
    ) {
        let mut wanted = (dead_ends.len() as u64 * u64::from(percent)).div_ceil(100);
        for tile in dead_ends.into_iter().map(|tile| tile as Tile) {
            if wanted == 0 {
                return;
            }
            let walls = choice(self, tile);
            if walls == 0 || !self.is_dead_end(tile) {
                continue;
            }
            // One opening between two dead ends does for both.
            let shared = each_side(walls)
                .filter(|&side| self.is_dead_end(self.grid.step(tile, side)))
                .fold(0, |sides, side| sides | 1 << side);
            let side = self.random.side(if shared == 0 { walls } else { shared });
            self.open(tile, side);
            wanted = wanted.saturating_sub(1 + u64::from(shared != 0));
        }
    }

    fn walls(&self, tile: Tile) -> u8 {
        self.cells.inner_sides(tile) & !self.cells.open_sides(tile)
    }

    fn is_dead_end(&self, tile: Tile) -> bool {
        self.cells.open_sides(tile).is_power_of_two()
    }
}
