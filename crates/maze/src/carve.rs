//! The algorithms. Each general one is written once, over any [`Grid`].
//!
//! The order of every random draw is part of what a seed means, and golden tests pin it.

mod carver;
mod growing;
mod hidden;
mod loops;
mod rows;
mod sets;
mod walks;
mod weave;

pub(crate) use carver::Carver;
pub(crate) use hidden::Picture;
pub(crate) use walks::step_limit;
pub(crate) use weave::choose_bridges;

use crate::grid::{Grid, Tile};
use crate::journal::Journal;
use crate::stop::Stop;
use crate::survey::Survey;
use crate::{Algorithm, Error};

impl<G: Grid + ?Sized, J: Journal> Carver<'_, G, J> {
    /// Carves a perfect maze. The backtracker learns on its way all that a survey would find.
    pub(crate) fn carve(
        &mut self,
        algorithm: Algorithm,
        start: Tile,
        stop: &Stop,
    ) -> Result<Option<Survey>, Error> {
        match algorithm {
            Algorithm::Backtracker => return Ok(Some(self.backtracker(start))),
            Algorithm::HuntAndKill => self.hunt_and_kill(start),
            Algorithm::GrowingTree => self.growing_tree(start),
            Algorithm::Prim => self.prim(start),
            Algorithm::Kruskal => self.kruskal(),
            Algorithm::Wilson => self.wilson(stop)?,
            Algorithm::AldousBroder => self.aldous_broder(start, stop)?,
            Algorithm::Eller => self.eller(),
            Algorithm::Sidewinder => self.sidewinder(),
            Algorithm::BinaryTree => self.binary_tree(),
            Algorithm::Division => self.division(),
        }
        Ok(None)
    }
}
