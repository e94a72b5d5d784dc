//! The algorithms. Each general one is written once, over any [`Grid`].
//!
//! The order of every random draw is part of what a seed means, and golden tests pin it.

mod growing;
mod loops;
mod rows;
mod sets;
mod walks;

use crate::field::Field;
use crate::grid::{Grid, Layout, Side, Slot};
use crate::random::Random;
use crate::survey::Survey;
use crate::{Algorithm, Error};

/// One event in the making of a maze. Cells are indexes, as in [`Maze`](crate::Maze).
///
/// Carving begins with every wall standing. Applying the steps in order gives the finished maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A passage opens between two neighbours.
    Carve {
        /// The cell that the algorithm is in.
        from: usize,
        /// The cell that it breaks through to.
        to: usize,
    },
    /// The backtracker is stuck, and backs up along a passage.
    Back {
        /// The cell that it has finished with.
        from: usize,
        /// The cell that it returns to.
        to: usize,
    },
    /// Every inner wall goes. Division starts with this.
    OpenAll,
    /// A wall goes up between two neighbours.
    Wall {
        /// The cell on one side.
        from: usize,
        /// The cell on the other.
        to: usize,
    },
}

/// Where steps go. Writing to `()` compiles to nothing.
pub(crate) trait Journal {
    fn note(&mut self, step: impl FnOnce() -> Step);
}

impl Journal for () {
    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Step) {}
}

impl Journal for &mut Vec<Step> {
    fn note(&mut self, step: impl FnOnce() -> Step) {
        self.push(step());
    }
}

pub(crate) struct Carver<'g, G, J> {
    pub(crate) field: Field<&'g G>,
    grid: &'g G,
    layout: &'g Layout,
    random: Random,
    journal: J,
}

impl<'g, G: Grid, J: Journal> Carver<'g, G, J> {
    pub(crate) fn new(grid: &'g G, seed: u64, journal: J) -> Self {
        Self {
            field: Field::new(grid),
            grid,
            layout: grid.layout(),
            random: Random::new(seed),
            journal,
        }
    }

    /// Carves a perfect maze. The backtracker learns on its way all that a survey would find.
    pub(crate) fn carve(
        &mut self,
        algorithm: Algorithm,
        start: Slot,
    ) -> Result<Option<Survey>, Error> {
        let too_long = Error::WalkTooLong { algorithm };
        match algorithm {
            Algorithm::Backtracker => return Ok(Some(self.backtracker(start))),
            Algorithm::HuntAndKill => self.hunt_and_kill(start),
            Algorithm::GrowingTree => self.growing_tree(start),
            Algorithm::Prim => self.prim(start),
            Algorithm::Kruskal => self.kruskal(),
            Algorithm::Wilson => self.wilson().ok_or(too_long)?,
            Algorithm::AldousBroder => self.aldous_broder(start).ok_or(too_long)?,
            Algorithm::Eller => self.eller(),
            Algorithm::Sidewinder => self.sidewinder(),
            Algorithm::BinaryTree => self.binary_tree(),
            Algorithm::Division => self.division(),
        }
        Ok(None)
    }

    /// Opens a side, and returns the cell behind it.
    #[inline]
    fn open(&mut self, slot: Slot, side: Side) -> Slot {
        let (next, layout) = (self.grid.step(slot, side), self.layout);
        self.field.open(slot, side);
        self.journal.note(|| Step::Carve {
            from: layout.index(slot),
            to: layout.index(next),
        });
        next
    }

    /// Breaks through a side into a fresh cell, and returns that cell.
    #[inline]
    fn enter(&mut self, slot: Slot, side: Side) -> Slot {
        self.field
            .reach(self.grid.step(slot, side), self.grid.facing(slot, side));
        self.open(slot, side)
    }

    /// Breaks through to a random fresh neighbour, if there is one.
    #[inline]
    fn advance(&mut self, slot: Slot) -> Option<Slot> {
        let sides = self.field.fresh_sides(slot);
        if sides == 0 {
            return None;
        }
        let side = self.random.side(sides);
        Some(self.enter(slot, side))
    }

    /// Joins a fresh cell to a random neighbour that is already in the maze, if there is one.
    fn attach(&mut self, slot: Slot) -> Option<Slot> {
        let sides = self.field.inner_sides(slot) & !self.field.fresh_sides(slot);
        if sides == 0 {
            return None;
        }
        let side = self.random.side(sides);
        Some(self.enter(self.grid.step(slot, side), self.grid.facing(slot, side)))
    }
}
