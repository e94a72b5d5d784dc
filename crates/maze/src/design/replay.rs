//! The steps that show a designed maze being made: the solution, and then each branch in turn.

use crate::Step;
use crate::cells::Cells;
use crate::grid::{Grid, Tile, each_side};

/// Each of the cells has to hold its way back to the start.
pub(super) fn replay(mut cells: Cells<&dyn Grid>, start: Tile, goal: Tile, steps: &mut Vec<Step>) {
    let (grid, layout) = (cells.grid, cells.grid.layout());
    // A passage is closed once it is listed, so that it is listed once.
    let mut list = |cells: &mut Cells<&dyn Grid>, tile, side| {
        let next = grid.step(tile, side);
        cells.close(tile, side);
        steps.push(Step::Carve {
            from: layout.index(tile),
            to: layout.index(next),
        });
        next
    };
    let mut waiting = Vec::from_iter(cells.way_home(goal, start));
    for pair in waiting.windows(2).rev() {
        let side = grid.facing(pair[0], cells.way(pair[0]));
        list(&mut cells, pair[1], side);
    }
    while let Some(&tile) = waiting.last() {
        match each_side(cells.open_sides(tile)).next() {
            Some(side) => waiting.push(list(&mut cells, tile, side)),
            None => _ = waiting.pop(),
        }
    }
}
