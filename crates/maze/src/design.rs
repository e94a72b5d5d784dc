//! Designs a maze for a difficulty: lays the solution, then grows decoys along it.
//!
//! The algorithm's own maze is the *grain*. Solution and decoys alike follow its passages and
//! seldom break its walls, so both have its texture. All arithmetic is in integers.

mod decoys;
mod floor;
mod lure;
mod regions;
mod replay;
mod route;
mod tree;

use std::sync::Arc;

use self::decoys::Decoys;
use self::floor::{Cell, Floor};
use self::lure::CERTAIN;
use self::tree::Tree;
use crate::carve::Carver;
use crate::cells::Cells;
use crate::grid::{Grid, Spot};
use crate::grow::{AnyGrid, Grown, Method};
use crate::random::Random;
use crate::stop::Stop;
use crate::{Difficulty, Error, Step};

/// What a difficulty aims at.
#[derive(Clone, Copy)]
struct Aim {
    /// The solution's percentage of the cells, in a maze of [`USUAL_CELLS`].
    solution: usize,
    /// Cells of the solution for each decoy, in a maze of that size.
    spacing: usize,
    /// How likely a decoy is to be taken for the way on, out of [`CERTAIN`].
    lure: i64,
    /// With a second pass, the parts of the floor that the solution walls off get decoys of their
    /// own. Without it they get short dead ends.
    passes: usize,
    /// The most dead ends, as a percentage of the cells. A bushy decoy is soon seen through.
    dead_ends: usize,
    /// Up to this many cells there are so few designs that sets for young children would share
    /// some, so they are varied at random.
    stirred: usize,
}

const USUAL_CELLS: usize = 900;
const SMALLEST_DECOY: usize = 11;

impl Aim {
    fn of(difficulty: Difficulty) -> Self {
        let (solution, spacing, lure, passes, dead_ends, stirred) = match difficulty {
            Difficulty::Easy => (37, 80, 4, 1, 100, 50),
            Difficulty::Medium => (32, 30, 8, 1, 100, 50),
            Difficulty::Hard => (27, 18, 12, 2, 18, 0),
            Difficulty::Expert => (22, 12, 18, 2, 15, 0),
        };
        Self {
            solution,
            spacing,
            lure,
            passes,
            dead_ends,
            stirred,
        }
    }
}

/// How many drafts are made, of which the best is kept. Chance evens out within a large maze.
pub(crate) fn drafts(cells: usize) -> usize {
    (5000 / cells).clamp(if cells > 50_000 { 1 } else { 2 }, 24)
}

/// `value`, which suits the usual maze, times the fourth root of how much larger this one is.
fn scaled(value: usize, cells: usize) -> usize {
    let root = |cells: usize| ((cells as u64) << 32).isqrt().isqrt();
    (value as u64 * root(cells) / root(USUAL_CELLS)) as usize
}

impl Method {
    pub(crate) fn design(
        &self,
        grid: &Arc<dyn AnyGrid>,
        difficulty: Difficulty,
        seed: u64,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Grown, Error> {
        // Each difficulty has its own grain, so one seed's four mazes do not look alike.
        let mut random = Random::new(Random::new(seed).next() ^ difficulty as u64);
        let perfect = Self {
            loops: 0,
            ..self.clone()
        };
        let plain = perfect.grow(grid, random.next(), None)?;
        let woven = plain.woven.as_ref();
        let grid = woven.map_or(&**grid as &dyn Grid, |woven| woven);
        let (layout, grain) = (grid.layout(), Cells::from_bytes(grid, plain.bytes));
        let floor = Floor::new(&grain, woven);
        let number = |tile| layout.index(tile) as Cell;
        let designer = Designer {
            floor: &floor,
            aim: Aim::of(difficulty),
            ends: [plain.start, plain.goal].map(number),
            remote_ends: self.ends.are_remote(),
            dead_ends: plain.measures.dead_ends,
            picture: self.picture.is_some().then(|| {
                let way = grain.way_home(plain.goal, plain.start).map(number);
                Vec::from_iter(way).into_iter().rev().collect()
            }),
        };
        let tree = designer.best(&mut random, &self.stop)?;

        let mut carver = Carver::new(grid, random.next(), ());
        for (cell, tile) in layout.cells().enumerate() {
            if let Some(side) = tree.way_back(cell as Cell) {
                carver.cells.open(tile, side);
            }
        }
        if self.loops > 0 {
            carver.add_loops_sparing(self.loops, |one, other| {
                tree.shortcut(number(one), number(other))
            });
        }
        let grown = self.measured(carver.cells, None)?;
        if let Some(steps) = steps {
            let cells = Cells::from_bytes(grid, grown.bytes.clone());
            replay::replay(cells, grown.start, grown.goal, steps);
        }
        Ok(Grown {
            woven: plain.woven,
            ..grown
        })
    }
}

struct Designer<'a> {
    floor: &'a Floor,
    aim: Aim,
    /// The start and the goal.
    ends: [Cell; 2],
    /// Whether each has to be the cell farthest from the other.
    remote_ends: [bool; 2],
    /// Those of the grain.
    dead_ends: usize,
    /// The solution, if it hides a picture and so has to stay.
    picture: Option<Vec<Cell>>,
}

impl<'a> Designer<'a> {
    fn best(&self, random: &mut Random, stop: &Stop) -> Result<Tree<'a>, Error> {
        let cells = self.floor.count();
        // A larger maze has larger regions, so its solution has a smaller share of it.
        let thinning = (scaled(10_000, cells).isqrt()).max(85);
        // However small the maze, the way winds.
        let [start, goal] = self.ends.map(|end| self.floor.spot(end));
        let winding = (start.blocks_to(goal) * 4 / 3 / Spot::CELL + 1) as usize;
        let length = (cells * self.aim.solution / thinning).max(winding.clamp(2, cells));
        let mut region = scaled(14_000 / self.aim.solution.pow(2), cells);
        let spacing = scaled(self.aim.spacing, cells);
        let forks = ((length + spacing / 2) / spacing)
            .min((cells - length) / SMALLEST_DECOY)
            .max(1);
        let mut best = None;
        for _ in 0..drafts(cells) {
            stop.check()?;
            region = region.clamp(2, (cells / 5).max(2));
            let solution = (self.picture.clone())
                .unwrap_or_else(|| route::lay(self.floor, self.ends, region, random));
            // Smaller regions make a longer way. Textures and outlines differ in how much.
            region = (region * solution.len().clamp(length / 2, 2 * length) + length / 2) / length;

            stop.check()?;
            let mut tree = Tree::new(self.floor, solution, self.remote_ends);
            let decoys = Decoys::grow(&mut tree, self.aim, forks, random);
            tree.fill();
            tree.graft(self.dead_ends.min(cells * self.aim.dead_ends / 100));
            if cells <= self.aim.stirred {
                tree.stir(random);
            }
            let flaws = self.flaws(&tree, &decoys, length, forks);
            if best.as_ref().is_none_or(|(least, _)| flaws < *least) {
                best = Some((flaws, tree));
            }
        }
        Ok(best.expect("there is at least one draft").1)
    }

    /// How far a draft is from the aim, in about thousandths of the cells.
    fn flaws(&self, tree: &Tree, decoys: &Decoys, length: usize, forks: usize) -> i64 {
        let (floor, solution) = (self.floor, &tree.solution);
        let share = |part: usize, whole: usize| 1000 * part as i64 / whole as i64;
        let laid = share(solution.len(), floor.count());
        let wanted = share(length, floor.count());
        let off_length = (2 * (wanted - laid)).max(laid - wanted);

        let unseen = tree.unseen();
        let detour = 1000 * decoys.detour(&unseen) / CERTAIN / floor.count() as i64;
        // The smaller the maze, the more of each decoy lies within a glance of its ends.
        let unseen_percent = (75 - 450 / floor.count().isqrt() as i64).max(20);
        let wanted_detour = (1000 - wanted) * self.aim.lure / CERTAIN * unseen_percent / 100;
        let off_detour = (detour - wanted_detour).abs();
        let deep = share(unseen.iter().filter(|&&cells| cells > 0).count(), forks);
        let off_count = ((1000 - deep) / 2).max((deep - 1000) / 16);

        let on_rim = solution.iter().filter(|&&cell| floor.is_on_rim(cell));
        // A way that keeps to the outer wall is worse than any other flaw.
        let hugging = match share(on_rim.count(), solution.len()) {
            720.. => 10_000,
            along => (along - 600).max(0),
        };
        off_length
            + off_detour
            + off_count
            + hugging
            + 15 * share(tree.strays.min(5), floor.count())
    }
}
