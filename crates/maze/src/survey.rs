//! Walking distances in a carved maze.

use std::ops::Deref;

use crate::Error;
use crate::cells::Cells;
use crate::grid::{Grid, Tile, each_side};
use crate::stop::Stop;

/// What a search from one cell finds.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    pub(crate) farthest: Tile,
    /// Steps to the farthest cell.
    pub(crate) distance: u32,
    pub(crate) dead_ends: usize,
}

/// How many cells the search for the longest walk may visit in all, and its fewest sweeps.
const SEARCH_BUDGET: usize = 1 << 24;
const FEWEST_SWEEPS: usize = 8;

pub(crate) fn most_sweeps(cells: usize) -> usize {
    FEWEST_SWEEPS.max(SEARCH_BUDGET / cells)
}

impl<R: Deref<Target: Grid>> Cells<R> {
    /// Searches breadth first, leaves in each cell its shortest way back to `from`, and tells
    /// `visit` each cell's distance.
    pub(crate) fn survey(&mut self, from: Tile, mut visit: impl FnMut(Tile, u32)) -> Survey {
        self.refresh();
        self.reach(from, 0);
        let (mut front, mut next_front) = (vec![from as u32], Vec::new());
        let (mut distance, mut dead_ends) = (0, 0);
        loop {
            for tile in front.iter().map(|&tile| tile as Tile) {
                visit(tile, distance);
                let open = self.open_sides(tile);
                dead_ends += usize::from(open.is_power_of_two());
                for side in each_side(open & self.fresh_sides(tile)) {
                    let next = self.grid.step(tile, side);
                    self.reach(next, self.grid.facing(tile, side));
                    next_front.push(next as u32);
                }
            }
            if next_front.is_empty() {
                return Survey {
                    farthest: front[0] as Tile,
                    distance,
                    dead_ends,
                };
            }
            std::mem::swap(&mut front, &mut next_front);
            next_front.clear();
            distance += 1;
        }
    }

    /// One end of the longest walk in a maze with loops, where two sweeps are not enough.
    ///
    /// Each sweep bounds how far every cell can be from any other (Takes and Kosters, 2011). Sweeps
    /// alternate between the cell that could be most remote and the one that could be most central,
    /// until no cell can beat the best found, or the budget is spent.
    pub(crate) fn remotest(&mut self, from: Tile, stop: &Stop) -> Result<Tile, Error> {
        let (tiles, count) = (self.grid.layout().tiles(), self.grid.layout().count());
        let (mut distances, mut bounds) = (vec![0; tiles], vec![(0, u32::MAX); tiles]);
        let (mut best, mut longest, mut source) = (from, 0, from);
        for sweep in 0..most_sweeps(count) {
            stop.check()?;
            let reach = self.survey(source, |tile, distance| distances[tile] = distance);
            if reach.distance > longest {
                (best, longest) = (reach.farthest, reach.distance);
            }
            let (mut remote, mut central) = ((0, source), (u32::MAX, source));
            for tile in self.grid.layout().cells() {
                let (distance, (least, most)) = (distances[tile], &mut bounds[tile]);
                *least = (*least).max(distance).max(reach.distance - distance);
                *most = (*most).min(reach.distance + distance);
                remote = remote.max((*most, tile));
                if least < most {
                    central = central.min((*least, tile));
                }
            }
            if remote.0 <= longest {
                break;
            }
            source = if sweep % 2 == 0 { remote.1 } else { central.1 };
        }
        Ok(best)
    }

    /// Like `survey`, but the farthest cell is one of `among`.
    pub(crate) fn survey_among(
        &mut self,
        from: Tile,
        among: &[Tile],
        mut visit: impl FnMut(Tile, u32),
    ) -> Survey {
        let mut wanted = vec![0u8; self.grid.layout().tiles().div_ceil(8)];
        among
            .iter()
            .for_each(|tile| wanted[tile / 8] |= 1 << (tile % 8));
        let (mut farthest, mut longest) = (from, 0);
        let survey = self.survey(from, |tile, distance| {
            visit(tile, distance);
            if wanted[tile / 8] >> (tile % 8) & 1 != 0 && distance > longest {
                (farthest, longest) = (tile, distance);
            }
        });
        Survey {
            farthest,
            distance: longest,
            ..survey
        }
    }

    /// In a perfect maze, the one of `starts` with the longest walk to any of `goals`. It is always
    /// one of the two starts that lie farthest apart.
    pub(crate) fn remotest_in_tree(&mut self, starts: &[Tile], goals: &[Tile]) -> Tile {
        let mut farthest = |from, among| self.survey_among(from, among, |_, _| ());
        let one = farthest(starts[0], starts).farthest;
        let other = farthest(one, starts).farthest;
        if farthest(one, goals).distance >= farthest(other, goals).distance {
            one
        } else {
            other
        }
    }

    /// The same in a maze with loops. Each sweep bounds the longest walk from every start, and the
    /// next is from the start with the highest bound, within the budget of `remotest`.
    pub(crate) fn remotest_among(
        &mut self,
        starts: &[Tile],
        goals: &[Tile],
        stop: &Stop,
    ) -> Result<Tile, Error> {
        let mut distances = vec![0; self.grid.layout().tiles()];
        let mut bounds: Vec<_> = starts.iter().map(|&tile| (u32::MAX, tile)).collect();
        let mut best = (0, starts[0]);
        for _ in 0..most_sweeps(self.grid.layout().count()) {
            stop.check()?;
            let Some(&(_, source)) = bounds.iter().max() else {
                break;
            };
            let reach =
                self.survey_among(source, goals, |tile, distance| distances[tile] = distance);
            best = best.max((reach.distance, source));
            bounds.retain_mut(|(most, tile)| {
                *most = (*most).min(reach.distance + distances[*tile]);
                *most > best.0
            });
        }
        Ok(best.1)
    }
}
