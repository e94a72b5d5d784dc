//! How much a maze misleads a model of a solver with a pencil.

use crate::cells::Cells;
use crate::grid::{Grid, Tile, each_side};

/// A dead end of this many cells is seen from its mouth.
pub(crate) const GLANCE: usize = 5;

/// What a model of a solver meets in a maze. It sees dead ends of up to five cells from their
/// mouths, takes at each fork the branch whose first cell is nearest to where it is going, and walks
/// a wrong branch to its ends. It is only a model: nobody was timed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Challenge {
    /// Branches off the solution that are too deep to dismiss at a glance.
    pub forks: usize,
    /// The share of all cells, from 0 to 1, that the solver enters off the solution when it starts
    /// from the easier end.
    pub detour: f64,
}

/// In the byte that holds a tile's open sides.
const ON_SOLUTION: u8 = 1 << 7;

impl Challenge {
    /// Each of the cells has to hold its way back to the start.
    pub(crate) fn of(mut cells: Cells<&dyn Grid>, start: Tile, goal: Tile) -> Self {
        let (grid, layout) = (cells.grid, cells.grid.layout());
        let mut ways = vec![0; layout.tiles()];
        layout
            .cells()
            .for_each(|tile| ways[tile] = cells.open_sides(tile));
        let solution = Vec::from_iter(cells.way_home(goal, start).map(|tile| tile as u32));
        (solution.iter()).for_each(|&tile| ways[tile as Tile] |= ON_SOLUTION);
        let forks = forks(&mut cells, &ways, &solution);
        close_dead_ends(grid, &mut ways);
        let wasted =
            wasted(&mut cells, &ways, start, goal).min(wasted(&mut cells, &ways, goal, start));
        Self {
            forks,
            detour: wasted as f64 / layout.count() as f64,
        }
    }
}

/// The branches that lead more than [`GLANCE`] steps away from the solution.
fn forks(cells: &mut Cells<&dyn Grid>, ways: &[u8], solution: &[u32]) -> usize {
    let grid = cells.grid;
    cells.refresh();
    (solution.iter()).for_each(|&tile| cells.reach(tile as Tile, 0));
    // Each cell of the front, with the first cell of its branch. Those of one branch stay together.
    let mut front = Vec::from_iter(solution.iter().map(|&tile| (tile, tile)));
    for depth in 0..=GLANCE {
        for (tile, first) in std::mem::take(&mut front) {
            for side in each_side(ways[tile as Tile] & !ON_SOLUTION) {
                let next = grid.step(tile as Tile, side);
                if cells.is_fresh(next) {
                    cells.reach(next, 0);
                    front.push((next as u32, if depth == 0 { next as u32 } else { first }));
                }
            }
        }
    }
    front.chunk_by(|one, next| one.1 == next.1).count()
}

/// Takes [`GLANCE`] cells off every dead end.
fn close_dead_ends(grid: &dyn Grid, ways: &mut [u8]) {
    let is_tip = |ways: u8| ways.is_power_of_two() && ways != ON_SOLUTION;
    let tips = grid.layout().cells().filter(|&tile| is_tip(ways[tile]));
    let mut tips = Vec::from_iter(tips.map(|tile| tile as u32));
    for _ in 0..GLANCE {
        tips.retain_mut(|tip| {
            let tile = *tip as Tile;
            let side = ways[tile].trailing_zeros() as u8;
            let next = grid.step(tile, side);
            ways[next] &= !(1 << grid.facing(tile, side));
            *tip = next as u32;
            is_tip(ways[next])
        });
    }
}

/// The cells off the solution that a depth-first search enters on its way between two ends.
fn wasted(cells: &mut Cells<&dyn Grid>, ways: &[u8], from: Tile, to: Tile) -> usize {
    let (grid, target) = (cells.grid, cells.grid.spot(to));
    cells.refresh();
    cells.reach(from, 0);
    let (mut here, mut wasted) = (from, 0);
    while here != to {
        let onward = each_side(ways[here] & !ON_SOLUTION)
            .map(|side| (side, grid.step(here, side)))
            .filter(|&(_, next)| cells.is_fresh(next))
            .min_by_key(|&(_, next)| grid.spot(next).squared_to(target));
        here = match onward {
            Some((side, next)) => {
                cells.reach(next, grid.facing(here, side));
                wasted += usize::from(ways[next] & ON_SOLUTION == 0);
                next
            }
            None => grid.step(here, cells.way(here)),
        };
    }
    wasted
}
