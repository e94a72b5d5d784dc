//! A draft: the solution, and the branches that have been joined to it so far.

use std::collections::VecDeque;

use super::floor::{Cell, Floor};
use super::regions::NONE;
use crate::challenge::GLANCE;
use crate::grid::Side;
use crate::random::Random;

const SWEEPS: usize = 7;
/// Tries for each cell.
const STIRS: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    /// [`NONE`] until the cell is joined.
    parent: Cell,
    /// The place along the solution where its branch leaves.
    fork: u32,
    /// Steps from there.
    depth: u32,
    /// The cells that are joined to it, other than those of the solution.
    children: u8,
}

pub(super) struct Tree<'a> {
    pub(super) floor: &'a Floor,
    pub(super) solution: Vec<Cell>,
    nodes: Vec<Node>,
    /// Whether the start, and the goal, has to be the cell farthest from the other.
    remote_ends: [bool; 2],
    /// Cells that had to be joined where there was no room. The rule may move an end to one.
    pub(super) strays: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(floor: &'a Floor, solution: Vec<Cell>, remote_ends: [bool; 2]) -> Self {
        let free = Node {
            parent: NONE,
            fork: 0,
            depth: 0,
            children: 0,
        };
        let mut nodes = vec![free; floor.count()];
        for (place, &cell) in solution.iter().enumerate() {
            nodes[cell as usize].parent = solution[place.saturating_sub(1)];
            nodes[cell as usize].fork = place as u32;
        }
        let mut tree = Self {
            floor,
            solution,
            nodes,
            remote_ends,
            strays: 0,
        };
        for place in 0..tree.solution.len() {
            let cell = tree.solution[place];
            for tied in floor.behind(cell, floor.sides(cell).fixed) {
                tree.join(cell, tied, |_| ());
            }
        }
        tree
    }

    #[inline]
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.nodes[cell as usize].parent == NONE
    }

    /// Whether no cell has been joined to this one.
    pub(super) fn is_tip(&self, cell: Cell) -> bool {
        self.nodes[cell as usize].children == 0
    }

    /// If `to` is free, joins it and all that is tied to it, and visits each of them.
    #[inline]
    pub(super) fn join(&mut self, from: Cell, to: Cell, mut visit: impl FnMut(Cell)) {
        if self.is_free(to) {
            self.floor.enter(from, to, |parent, cell| {
                let Node { fork, depth, .. } = self.nodes[parent as usize];
                self.nodes[cell as usize] = Node {
                    parent,
                    fork,
                    depth: depth + 1,
                    children: 0,
                };
                self.nodes[parent as usize].children += 1;
                visit(cell);
            });
        }
    }

    /// How many steps a branch may go on from a cell before it is more remote than an end.
    #[inline]
    pub(super) fn room(&self, cell: Cell) -> u32 {
        let Node { fork, depth, .. } = self.nodes[cell as usize];
        let to_goal = self.solution.len() as u32 - 1 - fork;
        let limit = |is_remote, steps| if is_remote { steps } else { u32::MAX };
        (limit(self.remote_ends[0], fork).min(limit(self.remote_ends[1], to_goal)))
            .saturating_sub(depth + 1)
    }

    /// Joins every cell that is left, in dead ends that are few and short where that can be, so that
    /// no deep branch comes about by chance.
    pub(super) fn fill(&mut self) {
        const NO_ROOM: usize = 6;
        let floor = self.floor;
        let rank = |tree: &Self, from: Cell, is_wall: bool| match tree.nodes[from as usize].depth
            as usize
        {
            _ if tree.room(from) == 0 => NO_ROOM,
            0 => 2 + usize::from(is_wall),
            GLANCE.. => 4 + usize::from(is_wall),
            _ => usize::from(is_wall),
        };
        let mut waiting: [VecDeque<(Cell, Cell)>; NO_ROOM + 1] = Default::default();
        for cell in (0..floor.count() as Cell).filter(|&cell| self.is_free(cell)) {
            for (from, is_wall) in floor.around(cell).filter(|&(from, _)| !self.is_free(from)) {
                waiting[rank(self, from, is_wall)].push_back((from, cell));
            }
        }
        let mut joined = Vec::new();
        while let Some((from, to)) = waiting.iter_mut().find_map(VecDeque::pop_front) {
            self.join(from, to, |cell| joined.push(cell));
            self.strays += usize::from(!joined.is_empty() && self.room(from) == 0);
            for cell in joined.drain(..) {
                for (next, is_wall) in floor.around(cell).filter(|&(next, _)| self.is_free(next)) {
                    waiting[rank(self, cell, is_wall)].push_back((cell, next));
                }
            }
        }
    }

    /// Cutting the grain up leaves more dead ends than it had. This moves twigs to the tips of deep
    /// branches until that many are left, which restores the texture and deepens those branches.
    pub(super) fn graft(&mut self, dead_ends: usize) {
        let (floor, mut twig) = (self.floor, Vec::with_capacity(GLANCE));
        let tips = Vec::from_iter(self.tips());
        let mut spare = tips.len().saturating_sub(dead_ends);
        // In several sweeps, so that one part of the floor does not get them all.
        for &tip in (0..SWEEPS).flat_map(|first| tips.iter().skip(first).step_by(SWEEPS)) {
            if spare == 0 {
                return;
            }
            let Some(junction) = self.twig(tip, &mut twig) else {
                continue;
            };
            for _ in 0..2 {
                twig.reverse();
                let mut around = floor.around(twig[0]).map(|(next, _)| next);
                let stock = around.find(|&next| {
                    self.is_tip(next)
                        && next != tip
                        && self.nodes[next as usize].depth as usize > GLANCE
                        && self.room(next) as usize >= twig.len()
                });
                if let Some(mut from) = stock {
                    self.nodes[junction as usize].children -= 1;
                    for &cell in &twig {
                        self.nodes[cell as usize].parent = NONE;
                        self.join(from, cell, |_| ());
                        from = cell;
                    }
                    spare -= 1;
                    break;
                }
            }
        }
    }

    /// Moves tips of dead ends to random neighbours.
    pub(super) fn stir(&mut self, random: &mut Random) {
        let floor = self.floor;
        for _ in 0..STIRS * floor.count() {
            let cell = random.below(floor.count()) as Cell;
            let (Node { parent, depth, .. }, sides) =
                (self.nodes[cell as usize], floor.sides(cell));
            if depth == 0 || !self.is_tip(cell) || sides.fixed != 0 {
                continue;
            }
            let stock = floor.behind(cell, 1 << random.side(sides.inner)).next();
            if let Some(stock) = stock.filter(|&stock| self.room(stock) > 0) {
                self.nodes[parent as usize].children -= 1;
                self.nodes[cell as usize].parent = NONE;
                self.join(stock, cell, |_| ());
            }
        }
    }

    /// Lists the cells of a dead end from its tip, and gives the junction where it begins, if it
    /// is short and has no part in a crossing.
    fn twig(&self, tip: Cell, cells: &mut Vec<Cell>) -> Option<Cell> {
        cells.clear();
        let mut here = Some(tip).filter(|&tip| self.is_tip(tip))?;
        while cells.len() < GLANCE && self.floor.sides(here).fixed == 0 {
            cells.push(here);
            here = self.nodes[here as usize].parent;
            let junction = self.nodes[here as usize];
            if junction.children > 1 || junction.depth == 0 {
                return Some(here);
            }
        }
        None
    }

    fn tips(&self) -> impl Iterator<Item = Cell> {
        (0..self.floor.count() as Cell)
            .filter(|&cell| self.is_tip(cell) && self.nodes[cell as usize].depth > 0)
    }

    /// For each place along the solution, the cells that branch off there and that a solver has to
    /// enter, because they are more than a glance from a dead end.
    pub(super) fn unseen(&self) -> Vec<u32> {
        let mut unseen = vec![0; self.solution.len()];
        for node in self.nodes.iter().filter(|node| node.depth > 0) {
            unseen[node.fork as usize] += 1;
        }
        let mut children = Vec::from_iter(self.nodes.iter().map(|node| node.children));
        let mut tips = Vec::from_iter(self.tips());
        for _ in 0..GLANCE {
            tips.retain_mut(|tip| {
                let node = self.nodes[*tip as usize];
                unseen[node.fork as usize] -= 1;
                children[node.parent as usize] -= 1;
                *tip = node.parent;
                children[node.parent as usize] == 0 && node.depth > 1
            });
        }
        unseen
    }

    /// The side by which a cell was joined. The start has none.
    pub(super) fn way_back(&self, cell: Cell) -> Option<Side> {
        (self.floor).side_towards(cell, self.nodes[cell as usize].parent)
    }

    /// How much of the solution a passage between two cells would go round.
    pub(super) fn shortcut(&self, one: Cell, other: Cell) -> u32 {
        (self.nodes[one as usize].fork).abs_diff(self.nodes[other as usize].fork)
    }
}
