//! From a grid and a seed to finished cells: carve, add loops, place the goal, measure.

use crate::carve::{Carver, Journal, Step};
use crate::field::Field;
use crate::grid::{Grid, Slot};
use crate::{Algorithm, Error, Goal, Measures};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) algorithm: Algorithm,
    pub(crate) goal: Goal,
    pub(crate) loops: u32,
}

pub(crate) struct Grown {
    pub(crate) bytes: Vec<u8>,
    pub(crate) start: Slot,
    pub(crate) goal: Slot,
    pub(crate) measures: Measures,
}

/// A grid of any shape. This is the only dynamic call in making a maze: all below it is compiled
/// for each shape.
pub(crate) trait Ground: Grid + Send + Sync {
    fn grow(
        &self,
        recipe: Recipe,
        seed: u64,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Grown, Error>;
}

impl<G: Grid + Send + Sync> Ground for G {
    fn grow(
        &self,
        recipe: Recipe,
        seed: u64,
        steps: Option<&mut Vec<Step>>,
    ) -> Result<Grown, Error> {
        match steps {
            Some(steps) => grow(self, recipe, seed, steps),
            None => grow(self, recipe, seed, ()),
        }
    }
}

fn grow<G: Grid>(
    grid: &G,
    recipe: Recipe,
    seed: u64,
    journal: impl Journal,
) -> Result<Grown, Error> {
    let (mut start, opposite) = grid.ends();
    let mut carver = Carver::new(grid, seed, journal);
    let mut known = carver.carve(recipe.algorithm, start)?;
    if recipe.loops > 0 {
        carver.add_loops(recipe.loops);
        known = None;
    }
    let mut field = carver.field;
    if recipe.goal == Goal::Longest {
        // In a tree, the farthest cell from anywhere is one end of the longest walk.
        start = match known.take() {
            Some(survey) => survey.farthest,
            None if recipe.loops == 0 => field.survey(start, |_, _| ()).farthest,
            None => field.remotest(start),
        };
    }
    let survey = known.unwrap_or_else(|| field.survey(start, |_, _| ()));
    let goal = if recipe.goal == Goal::Opposite {
        opposite
    } else {
        survey.farthest
    };
    let measures = measure(&field, start, goal, survey.dead_ends);
    Ok(Grown {
        bytes: field.into_bytes(),
        start,
        goal,
        measures,
    })
}

fn measure<G: Grid>(field: &Field<&G>, start: Slot, goal: Slot, dead_ends: usize) -> Measures {
    let (mut solution_length, mut decisions) = (1, 0);
    for slot in field.way_home(goal, start).skip(1) {
        let ways_on = field.open_sides(slot).count_ones() - u32::from(slot != start);
        solution_length += 1;
        decisions += usize::from(ways_on > 1);
    }
    Measures {
        cells: field.grid.layout().count(),
        dead_ends,
        solution_length,
        decisions,
    }
}
