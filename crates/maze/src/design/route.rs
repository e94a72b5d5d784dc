//! Lays the solution: the cheapest way along a tour of regions, where walls of the grain are dear.

use super::floor::{Cell, Floor};
use super::regions::{self, NONE};
use crate::grid::Spot;
use crate::random::Random;

/// What a step costs besides 1: through a wall of the grain, and along the outer wall.
const WALL: usize = 12;
const RIM: usize = 1;
/// And straight on, because a cheapest way is otherwise straighter than the corridors round it.
const STRAIGHT: usize = 1;
/// Cells that lie further apart than the root of this have the one between them in a line.
const ACROSS_TWO: i64 = 7 * Spot::CELL * Spot::CELL / 2;
/// More than any step costs.
const BUCKETS: usize = 16;

/// The cells from the first end to the second, through regions of about `region` cells.
pub(super) fn lay(floor: &Floor, ends: [Cell; 2], region: usize, random: &mut Random) -> Vec<Cell> {
    let stages = regions::stages(floor, ends, region, random);
    let [start, goal] = ends;
    let mut came_from = vec![NONE; floor.count()];
    // Dijkstra's search, with the steps that wait sorted by the remainder of their cost.
    let mut waiting: [Vec<(Cell, Cell)>; BUCKETS] = Default::default();
    waiting[0].push((start, start));
    let mut cost = 0;
    while came_from[goal as usize] == NONE {
        let Some((from, to)) = waiting[cost].pop() else {
            cost = (cost + 1) % BUCKETS;
            continue;
        };
        if came_from[to as usize] != NONE {
            continue;
        }
        floor.enter(from, to, |from, here| {
            came_from[here as usize] = from;
            let stage = stages[here as usize];
            for (next, is_wall) in floor.around(here) {
                let is_onward = (stage..=stage + 1).contains(&stages[next as usize]);
                if is_onward && came_from[next as usize] == NONE {
                    let is_straight = floor.spot(from).squared_to(floor.spot(next)) > ACROSS_TWO;
                    let extra = WALL * usize::from(is_wall)
                        + RIM * usize::from(floor.is_on_rim(next))
                        + STRAIGHT * usize::from(is_straight);
                    waiting[(cost + 1 + extra) % BUCKETS].push((here, next));
                }
            }
        });
    }
    regions::trace(&came_from, goal)
}
