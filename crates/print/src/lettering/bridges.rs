//! Joins letters in reading order, so that the way through a name passes through each of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use super::stroke::{Bounds, Cell};

pub(super) type Cells = BTreeSet<Cell>;

const DIRECTIONS: [Cell; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// What a bridge pays for each cell and each bend, in cells of the walk through a letter.
const CELL_COST: i32 = 30;
const BEND_COST: i32 = 60;

fn neighbours((x, y): Cell) -> [Cell; 4] {
    DIRECTIONS.map(|(across, down)| (x + across, y + down))
}

/// The steps from `start` to each cell that can be reached within `cells`.
fn distances(cells: &Cells, start: Cell) -> BTreeMap<Cell, i32> {
    let mut found = BTreeMap::from([(start, 0)]);
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((cell, steps)) = waiting.pop_front() {
        for next in neighbours(cell) {
            if cells.contains(&next) && !found.contains_key(&next) {
                found.insert(next, steps + 1);
                waiting.push_back((next, steps + 1));
            }
        }
    }
    found
}

/// The separate pieces of a letter, such as an i and its dot, with the largest first.
pub(super) fn pieces(mut letter: Cells) -> Vec<Cells> {
    let mut pieces = Vec::new();
    while let Some(&start) = letter.first() {
        let piece: Cells = distances(&letter, start).into_keys().collect();
        letter = &letter - &piece;
        pieces.push(piece);
    }
    pieces.sort_by_key(|piece| Reverse(piece.len()));
    pieces
}

/// A letter's [`pieces`] without its dots and accents, which are no way in or out.
pub(super) fn body(pieces: &[Cells]) -> Cells {
    let large = pieces
        .iter()
        .filter(|piece| 3 * piece.len() > pieces[0].len());
    large.flatten().copied().collect()
}

/// The cells of the bridges between letters, each given as its [`pieces`]. A piece that no bridge
/// can reach without touching another is left for the maze to join.
pub(super) fn between(letters: &[Vec<Cells>], bounds: Bounds) -> Cells {
    let ink: Cells = letters.iter().flatten().flatten().copied().collect();
    let mut site = Site {
        taken: ink.clone(),
        bounds,
    };
    let wholes: Vec<Cells> = letters
        .iter()
        .map(|pieces| site.join_pieces(pieces))
        .collect();
    let mut entry = body(&letters[0]).first().copied();
    for (pair, whole) in letters.windows(2).zip(&wholes) {
        let walked = entry
            .map(|entry| distances(whole, entry))
            .unwrap_or_default();
        // Leaving far from the way in makes the walk cover the letter.
        let head_start = |cell: Cell| walked.get(&cell).copied().unwrap_or(0);
        entry = site
            .build(&body(&pair[0]), &body(&pair[1]), head_start)
            .map(|bridge| bridge.landing);
    }
    &site.taken - &ink
}

struct Site {
    /// Letters, and the bridges so far.
    taken: Cells,
    bounds: Bounds,
}

struct Bridge {
    cells: Vec<Cell>,
    /// The cell that it leads to.
    landing: Cell,
}

impl Site {
    /// Gives the letter with its own bridges.
    fn join_pieces(&mut self, pieces: &[Cells]) -> Cells {
        let mut whole = pieces[0].clone();
        let mut rest: Cells = pieces[1..].iter().flatten().copied().collect();
        while let Some(bridge) = self.build(&whole, &rest, |_| 0) {
            whole.extend(bridge.cells);
            whole.extend(distances(&rest, bridge.landing).into_keys());
            rest = &rest - &whole;
        }
        whole
    }

    /// Lays the cheapest bridge that touches nothing but its two ends.
    fn build(
        &mut self,
        from: &Cells,
        to: &Cells,
        head_start: impl Fn(Cell) -> i32,
    ) -> Option<Bridge> {
        to.first()?;
        let Bounds {
            left,
            top,
            right,
            bottom,
        } = self.bounds;
        let is_free = |cell: Cell| {
            (left..right).contains(&cell.0)
                && (top..bottom).contains(&cell.1)
                && !self.taken.contains(&cell)
        };
        let is_clear = |cell: Cell, came_from: Cell| {
            neighbours(cell).iter().all(|other| {
                !self.taken.contains(other)
                    || to.contains(other)
                    || from.contains(&came_from) && from.contains(other)
            })
        };
        // A state is a cell and the direction in which it was entered.
        let mut waiting = BinaryHeap::new();
        for &cell in from {
            for (direction, next) in neighbours(cell).into_iter().enumerate() {
                if is_free(next) && is_clear(next, cell) {
                    waiting.push(Reverse((-head_start(cell), (next, direction), None)));
                }
            }
        }
        let mut previous = BTreeMap::new();
        while let Some(Reverse((cost, state, before))) = waiting.pop() {
            if previous.contains_key(&state) {
                continue;
            }
            previous.insert(state, before);
            let (cell, heading) = state;
            if to.contains(&cell) {
                let states = std::iter::successors(before, |state| previous[state]);
                let cells: Vec<Cell> = states.map(|(cell, _)| cell).collect();
                self.taken.extend(&cells);
                return Some(Bridge {
                    cells,
                    landing: cell,
                });
            }
            let has_arrived = neighbours(cell).iter().any(|next| to.contains(next));
            for (direction, next) in neighbours(cell).into_iter().enumerate() {
                if to.contains(&next) || !has_arrived && is_free(next) && is_clear(next, cell) {
                    let bend = if direction == heading { 0 } else { BEND_COST };
                    waiting.push(Reverse((
                        cost + CELL_COST + bend,
                        (next, direction),
                        Some(state),
                    )));
                }
            }
        }
        None
    }
}
