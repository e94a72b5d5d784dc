//! Many mazes from one spec.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use crate::cost::{Making, Work};
use crate::grow::{AnyGrid, Method};
use crate::maze::Origin;
use crate::pick::Bands;
use crate::{Error, Maze, Step, Summary};

/// A checked spec, ready to make a numbered series of mazes in any order and on any thread.
///
/// ```
/// use treadlight_maze::Spec;
///
/// let series = Spec::new().seed(100).series(30)?;
/// let alone = Spec::new().seed(104).build()?;
/// assert_eq!(series.get(4)?.solution(), alone.solution());
/// assert_eq!(series.with_seed(104)?.solution(), alone.solution());
/// # Ok::<(), treadlight_maze::Error>(())
/// ```
#[derive(Clone)]
pub struct Series {
    pub(crate) grid: Arc<dyn AnyGrid>,
    pub(crate) method: Method,
    /// The method without the ends that were placed by hand, if any were. A picked maze is judged
    /// by it, so that moving an end never changes the walls.
    pub(crate) judged_by: Option<Method>,
    pub(crate) bands: OnceLock<Result<Bands, Error>>,
    /// That of the first maze.
    pub(crate) origin: Origin,
    pub(crate) work: Work,
    pub(crate) count: usize,
}

impl Series {
    /// How many mazes there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many cells each has.
    pub fn cell_count(&self) -> usize {
        self.origin.summary.cells
    }

    /// The size and kind of each.
    pub fn summary(&self) -> Summary {
        self.origin.summary
    }

    /// Estimates the work of making that many of its mazes, as [`Spec::cost`](crate::Spec::cost) does.
    pub fn cost(&self, count: usize) -> u64 {
        self.work.nanoseconds(count)
    }

    /// Makes one of the mazes, counting from 0.
    ///
    /// # Panics
    ///
    /// If `number` is not below [`count`](Self::count).
    pub fn get(&self, number: usize) -> Result<Maze, Error> {
        assert!(
            number < self.count,
            "no maze {number} in a series of {}",
            self.count
        );
        self.with_seed(self.origin.seed.wrapping_add(number as u64))
    }

    /// Makes the maze of any seed, without checking the spec again.
    pub fn with_seed(&self, seed: u64) -> Result<Maze, Error> {
        self.make(seed, None)
    }

    /// Like [`with_seed`](Self::with_seed), and lists how it was made.
    pub fn record(&self, seed: u64) -> Result<(Maze, Vec<Step>), Error> {
        let mut steps = Vec::new();
        Ok((self.make(seed, Some(&mut steps))?, steps))
    }

    /// Makes each maze in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Result<Maze, Error>> {
        (0..self.count).map(|number| self.get(number))
    }

    fn make(&self, seed: u64, steps: Option<&mut Vec<Step>>) -> Result<Maze, Error> {
        let (grid, method) = (&self.grid, &self.method);
        let grown = match self.origin.difficulty {
            None => method.grow(grid, seed, steps)?,
            Some(difficulty) if self.work.making == Making::Designed => {
                method.design(grid, difficulty, seed, steps)?
            }
            Some(difficulty) => {
                let judged_by = self.judged_by.as_ref().unwrap_or(method);
                let bands = self.bands.get_or_init(|| Bands::new(grid, judged_by));
                let bands = bands.as_ref().map_err(Error::clone)?;
                let (carved_from, grown) = bands.pick(grid, judged_by, difficulty, seed)?;
                if steps.is_some() || self.judged_by.is_some() {
                    method.grow(grid, carved_from, steps)?
                } else {
                    grown
                }
            }
        };
        let origin = Origin {
            seed,
            ..self.origin
        };
        let border = method.ends.border.as_deref();
        Ok(Maze::new(grid.clone(), grown, border, origin))
    }
}

impl fmt::Debug for Series {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Series")
            .field("first_seed", &self.origin.seed)
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}
