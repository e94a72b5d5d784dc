//! Many mazes from one spec.

use std::{fmt, sync::Arc};

use crate::difficulty::Bands;
use crate::grow::{Ground, Recipe};
use crate::{Difficulty, Error, Maze, Shape, Spec, Step};

/// A checked spec, ready to make a numbered series of mazes in any order and on any thread.
///
/// ```
/// use treadlight_maze::Spec;
///
/// let series = Spec::new().seed(100).series(30)?;
/// let alone = Spec::new().seed(104).build()?;
/// assert_eq!(series.get(4)?.solution(), alone.solution());
/// # Ok::<(), treadlight_maze::Error>(())
/// ```
#[derive(Clone)]
pub struct Series {
    grid: Arc<dyn Ground>,
    shape: Shape,
    recipe: Recipe,
    first_seed: u64,
    count: usize,
    /// With no difficulty, bands mean that it rises.
    difficulty: Option<Difficulty>,
    bands: Option<Bands>,
}

impl Series {
    pub(crate) fn new(spec: &Spec, count: usize, rising: bool) -> Result<Self, Error> {
        let grid = spec.grid()?;
        let bands =
            match (rising || spec.difficulty.is_some()).then(|| Bands::new(&*grid, spec.recipe)) {
                Some(Err(Error::NoDifficulties)) if spec.difficulty.is_none() => None,
                bands => bands.transpose()?,
            };
        Ok(Self {
            grid,
            shape: spec.shape,
            recipe: spec.recipe,
            first_seed: spec.seed,
            count,
            difficulty: spec.difficulty,
            bands,
        })
    }

    /// How many mazes there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many cells each has.
    pub fn cell_count(&self) -> usize {
        self.grid.layout().count()
    }

    /// Makes one of the mazes, counting from 0.
    ///
    /// # Panics
    ///
    /// If `number` is not below [`count`](Self::count).
    pub fn get(&self, number: usize) -> Result<Maze, Error> {
        self.make(number, None)
    }

    /// Makes each maze in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Result<Maze, Error>> {
        (0..self.count).map(|number| self.get(number))
    }

    pub(crate) fn make(&self, number: usize, steps: Option<&mut Vec<Step>>) -> Result<Maze, Error> {
        assert!(
            number < self.count,
            "no maze {number} in a series of {}",
            self.count
        );
        let seed = self.first_seed.wrapping_add(number as u64);
        let (grown, difficulty) = match &self.bands {
            None => (self.grid.grow(self.recipe, seed, steps)?, None),
            Some(bands) => {
                // Judged by its middle, so that a series of two is easy and hard.
                let third = (2 * number as u128 + 1) * 3 / (2 * self.count as u128);
                let difficulty = self.difficulty.unwrap_or(Difficulty::ALL[third as usize]);
                let (carved_from, grown) =
                    bands.pick(&*self.grid, self.recipe, difficulty, seed)?;
                let grown = if steps.is_some() {
                    self.grid.grow(self.recipe, carved_from, steps)?
                } else {
                    grown
                };
                (grown, Some(difficulty))
            }
        };
        Ok(Maze::new(
            Arc::clone(&self.grid),
            grown,
            self.shape,
            seed,
            difficulty,
        ))
    }
}

impl fmt::Debug for Series {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Series")
            .field("first_seed", &self.first_seed)
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}
