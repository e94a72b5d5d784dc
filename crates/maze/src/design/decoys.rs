//! Opens wrong branches all along the solution, and shares the rest of the floor among them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Range;

use super::Aim;
use super::floor::Cell;
use super::lure::{CERTAIN, lures};
use super::tree::Tree;
use crate::challenge::GLANCE;
use crate::grid::Spot;
use crate::random::Random;

/// The first cells of a decoy are laid at once, so that none is too short to be one.
const LONGEST_LEAD: usize = 8;
/// A lead breaks a wall of the grain only to gain this much on its target.
const WALL: i64 = 3 * Spot::CELL / 2;
const MOST_FORKS_TRIED: usize = 20;

/// A way to open a decoy.
struct Mouth {
    fork: usize,
    lead: Vec<Cell>,
    target: Spot,
    lures: [i64; 2],
}

struct Decoy {
    fork: usize,
    /// The end that it heads for.
    target: Spot,
    lures: [i64; 2],
    /// Its cells that may have a passage of the grain to a free cell.
    front: VecDeque<Cell>,
    /// Its cells that may have a free cell behind a wall, the best to break through first.
    walled: BinaryHeap<Reverse<(i64, Cell)>>,
}

pub(super) struct Decoys {
    all: Vec<Decoy>,
    aim: Aim,
    /// How much lure the decoys so far lack, towards the start and towards the goal.
    owed: [i64; 2],
}

impl Decoys {
    /// Joins about `wanted` of them to the tree.
    pub(super) fn grow(tree: &mut Tree, aim: Aim, wanted: usize, random: &mut Random) -> Self {
        let (cells, length) = (tree.floor.count(), tree.solution.len());
        let lead = (cells.isqrt() * 3 / 4).clamp(2, LONGEST_LEAD);
        let mut decoys = Self {
            all: Vec::new(),
            aim,
            owed: [0; 2],
        };
        for pass in 0..aim.passes {
            let first = decoys.all.len();
            for nth in 0..wanted {
                let bound =
                    |nth: usize| (nth as u64 * (length as u64 - 1) / wanted as u64) as usize;
                decoys.open(tree, bound(nth)..bound(nth + 1), lead, random);
            }
            if pass == 0 {
                keep_stubs(tree);
            }
            // They take turns, so that none is crowded out, and the truest to the aim take most.
            let turn = |decoy: &Decoy| {
                let miss = (decoy.lures[0] + decoy.lures[1] - 2 * aim.lure).abs();
                (1 + cells / wanted / 64) * (1 + (2 * CERTAIN - miss).pow(2) as usize / 100)
            };
            let mut growing = Vec::from_iter(&mut decoys.all[first..]);
            while !growing.is_empty() {
                growing.retain_mut(|decoy| (0..turn(decoy)).all(|_| decoy.advance(tree)));
            }
        }
        decoys
    }

    /// The cells that a solver can expect to waste from the easier end, times [`CERTAIN`].
    /// `unseen` is that of the tree.
    pub(super) fn detour(&self, unseen: &[u32]) -> i64 {
        let towards = |end: usize| {
            let wasted = |decoy: &Decoy| i64::from(unseen[decoy.fork]) * decoy.lures[end];
            self.all.iter().map(wasted).sum::<i64>()
        };
        towards(0).min(towards(1))
    }

    /// Opens the decoy, in a stretch of the solution, that keeps both ends nearest to the aim.
    fn open(&mut self, tree: &mut Tree, stretch: Range<usize>, length: usize, random: &mut Random) {
        let (floor, solution) = (tree.floor, &tree.solution);
        let due = self.owed.map(|owed| owed + self.aim.lure);
        let end = match due[0].cmp(&due[1]) {
            std::cmp::Ordering::Equal => usize::from(random.coin()),
            order => usize::from(order.is_lt()),
        };
        let target = floor.spot(solution[end * (solution.len() - 1)]);
        let (mut best, mut lead) = (None::<(i64, Mouth)>, Vec::with_capacity(length));
        let forks = stretch
            .clone()
            .step_by(1 + stretch.len() / MOST_FORKS_TRIED);
        for fork in forks.filter(|&fork| tree.room(solution[fork]) as usize >= length) {
            for (first, is_wall) in floor.around(solution[fork]) {
                if !lay_lead(tree, first, target, length, &mut lead) {
                    continue;
                }
                let mut lures = lures(floor, solution, fork, &lead);
                // Whoever arrives at an end looks no further.
                lures[0] *= i64::from(fork > 0);
                let miss = (due[0] - lures[0]).pow(2) + (due[1] - lures[1]).pow(2);
                let miss = miss + 8 * i64::from(is_wall) + random.below(8) as i64;
                if best.as_ref().is_none_or(|(least, _)| miss < *least) {
                    let lead = lead.clone();
                    let mouth = Mouth {
                        fork,
                        lead,
                        target,
                        lures,
                    };
                    best = Some((miss, mouth));
                }
            }
        }
        if let Some((_, mouth)) = best {
            let owed = [0, 1].map(|end| due[end] - mouth.lures[end]);
            // What both lack cannot be made up later, and would drown the difference.
            let shared = (owed[0].min(owed[1]) - CERTAIN / 2).max(0);
            self.owed = owed.map(|owed| (owed - shared).clamp(-CERTAIN, 2 * CERTAIN));
            self.all.push(Decoy::new(tree, &mouth));
        }
    }
}

impl Decoy {
    fn new(tree: &mut Tree, mouth: &Mouth) -> Self {
        let (mut front, mut from) = (VecDeque::new(), tree.solution[mouth.fork]);
        for &cell in &mouth.lead {
            tree.join(from, cell, |cell| front.push_back(cell));
            from = cell;
        }
        Self {
            fork: mouth.fork,
            target: mouth.target,
            lures: mouth.lures,
            front,
            walled: BinaryHeap::new(),
        }
    }

    /// Takes one more cell, if it can: along the grain, or else through a wall towards its target.
    fn advance(&mut self, tree: &mut Tree) -> bool {
        let Some((from, to)) = self.along_grain(tree).or_else(|| self.through_wall(tree)) else {
            return false;
        };
        tree.join(from, to, |cell| self.front.push_back(cell));
        true
    }

    fn along_grain(&mut self, tree: &Tree) -> Option<(Cell, Cell)> {
        while let Some(&cell) = self.front.front() {
            let mut is_walled = false;
            if tree.room(cell) > 0 {
                for (next, is_wall) in tree.floor.around(cell) {
                    if tree.is_free(next) && !is_wall {
                        return Some((cell, next));
                    }
                    is_walled |= tree.is_free(next);
                }
            }
            if is_walled {
                // Going on from a dead end makes the decoy deeper, and adds no junction.
                let away = tree.floor.spot(cell).blocks_to(self.target);
                let rank = away + 4 * Spot::CELL * i64::from(!tree.is_tip(cell));
                self.walled.push(Reverse((rank, cell)));
            }
            self.front.pop_front();
        }
        None
    }

    fn through_wall(&mut self, tree: &Tree) -> Option<(Cell, Cell)> {
        while let Some(&Reverse((_, cell))) = self.walled.peek() {
            let around = tree.floor.around(cell).map(|(next, _)| next);
            let nearest = (around.filter(|&next| tree.is_free(next)))
                .min_by_key(|&next| tree.floor.spot(next).squared_to(self.target));
            if let Some(next) = nearest {
                return Some((cell, next));
            }
            self.walled.pop();
        }
        None
    }
}

/// Walks over free cells from `first` towards a target, and says whether it got `length` far.
fn lay_lead(tree: &Tree, first: Cell, target: Spot, length: usize, lead: &mut Vec<Cell>) -> bool {
    lead.clear();
    let mut step = Some(first).filter(|&first| tree.is_free(first));
    while let Some(here) = step {
        lead.push(here);
        if lead.len() == length {
            return true;
        }
        let open = (tree.floor.around(here))
            .filter(|(next, _)| tree.is_free(*next) && !lead.contains(next));
        let best = open.min_by_key(|&(next, is_wall)| {
            tree.floor.spot(next).blocks_to(target) + WALL * i64::from(is_wall)
        });
        step = best.map(|(next, _)| next);
    }
    false
}

/// Leaves on the solution the grain's short dead ends, as any corridor has them. The pieces of its
/// corridors that the solution has cut off are not among them.
fn keep_stubs(tree: &mut Tree) {
    let (floor, mut steps) = (tree.floor, Vec::new());
    for place in 0..tree.solution.len() {
        let fork = tree.solution[place];
        let most = GLANCE.min(tree.room(fork) as usize);
        for first in floor.behind(fork, floor.sides(fork).grain) {
            steps.clear();
            steps.extend(tree.is_free(first).then_some((fork, first)));
            let (mut seen, mut is_offcut) = (0, false);
            while let Some(&(from, here)) = steps.get(seen).filter(|_| steps.len() <= most) {
                for next in floor.behind(here, floor.sides(here).grain) {
                    match tree.is_free(next) {
                        _ if next == from => {}
                        true => steps.push((here, next)),
                        false => is_offcut = true,
                    }
                }
                seen += 1;
            }
            if steps.len() <= most && !is_offcut {
                (steps.iter()).for_each(|&(from, to)| tree.join(from, to, |_| ()));
            }
        }
    }
}
