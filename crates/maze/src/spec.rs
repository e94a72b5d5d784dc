//! What is wanted, and the checks that it has to pass.

use std::sync::Arc;

use crate::grow::{Ground, Recipe};
use crate::shape::squares::Squares;
use crate::{
    Algorithm, Difficulty, Error, Goal, MAX_CELLS, MAX_MASK_SIDE, MAX_SIDE, Mask, Maze, Series,
    Shape, Size, Step,
};

/// Describes a maze. Nothing is checked until it is used.
///
/// ```
/// use treadlight_maze::{Algorithm, Error, Shape, Spec};
///
/// let spec = Spec::new().size((30, 20)).algorithm(Algorithm::Eller).loops(25).seed(1);
/// assert_eq!(spec.build()?.cell_count(), 600);
///
/// let refusal = spec.shape(Shape::Rings).size(9).build().unwrap_err();
/// assert_eq!(refusal, Error::NeedsRectangle { algorithm: Algorithm::Eller });
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Spec {
    pub(crate) shape: Shape,
    size: Option<Size>,
    mask: Option<Mask>,
    pub(crate) recipe: Recipe,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) seed: u64,
}

impl Spec {
    /// A square maze of the default size, carved by the backtracker from seed 0, with the farthest
    /// cell as its goal.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the shape.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Sets the size: a number or, for the square shape, `(width, height)`. A mask is scaled to
    /// fit inside it, and keeps its proportions.
    pub fn size(self, size: impl Into<Size>) -> Self {
        Self {
            size: Some(size.into()),
            ..self
        }
    }

    /// Gives the maze the mask's outline, in square cells. Separate parts are bridged.
    pub fn mask(self, mask: Mask) -> Self {
        Self {
            mask: Some(mask),
            ..self
        }
    }

    /// Sets the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self {
            recipe: Recipe {
                algorithm,
                ..self.recipe
            },
            ..self
        }
    }

    /// Sets the rule that places the goal.
    pub fn goal(self, goal: Goal) -> Self {
        Self {
            recipe: Recipe {
                goal,
                ..self.recipe
            },
            ..self
        }
    }

    /// Sets the percentage of dead ends that are opened into loops. At 0 the maze is perfect.
    pub fn loops(self, percent: u32) -> Self {
        Self {
            recipe: Recipe {
                loops: percent,
                ..self.recipe
            },
            ..self
        }
    }

    /// Asks for a maze of this difficulty, which costs about as much as making thirty.
    pub fn difficulty(self, difficulty: impl Into<Option<Difficulty>>) -> Self {
        Self {
            difficulty: difficulty.into(),
            ..self
        }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Checks the spec and counts its cells, without carving.
    pub fn cell_count(&self) -> Result<usize, Error> {
        Ok(self.grid()?.layout().count())
    }

    /// Makes the maze.
    pub fn build(&self) -> Result<Maze, Error> {
        self.series(1)?.get(0)
    }

    /// Makes the same maze as [`build`](Self::build), and lists how, at 24 bytes a step and about
    /// two steps a cell.
    ///
    /// ```
    /// use treadlight_maze::{Spec, Step};
    ///
    /// let (maze, steps) = Spec::new().size(5).record()?;
    /// let carved = steps.iter().filter(|step| matches!(step, Step::Carve { .. }));
    /// assert_eq!(carved.count(), maze.passages().count());
    /// # Ok::<(), treadlight_maze::Error>(())
    /// ```
    pub fn record(&self) -> Result<(Maze, Vec<Step>), Error> {
        let mut steps = Vec::new();
        let maze = self.series(1)?.make(0, Some(&mut steps))?;
        Ok((maze, steps))
    }

    /// Prepares `count` mazes, whose seeds count up from this one's.
    pub fn series(&self, count: usize) -> Result<Series, Error> {
        Series::new(self, count, false)
    }

    /// Like [`series`](Self::series), but a third each of easy, medium and hard mazes, in that
    /// order. That gives way to a difficulty that is set, and to a size too small to have any.
    pub fn rising_series(&self, count: usize) -> Result<Series, Error> {
        Series::new(self, count, true)
    }

    pub(crate) fn grid(&self) -> Result<Arc<dyn Ground>, Error> {
        let (
            Recipe {
                algorithm, loops, ..
            },
            shape,
        ) = (self.recipe, self.shape);
        if loops > 100 {
            return Err(Error::TooManyLoops { percent: loops });
        }
        if algorithm.needs_rectangle() && (shape != Shape::Square || self.mask.is_some()) {
            return Err(Error::NeedsRectangle { algorithm });
        }
        let size = self.size.unwrap_or_else(|| {
            self.mask
                .as_ref()
                .map_or(shape.default_size().into(), Mask::default_size)
        });
        size.check_sides(if self.mask.is_some() {
            MAX_MASK_SIDE
        } else {
            MAX_SIDE
        })?;
        let grid: Arc<dyn Ground> = match &self.mask {
            Some(_) if shape != Shape::Square => return Err(Error::MaskNeedsSquares { shape }),
            Some(mask) => Arc::new(Squares::masked(
                &mask.fitted(size).ok_or(Error::TooSmall { size })?.bridged(),
            )),
            None if shape != Shape::Square && size.width != size.height => {
                return Err(Error::UnevenSize { shape, size });
            }
            None => shape.grid(size),
        };
        match grid.layout().unchecked_count() {
            0 | 1 => Err(Error::TooSmall { size }),
            cells if cells > MAX_CELLS as u64 => Err(Error::TooManyCells {
                cells,
                limit: MAX_CELLS as u64,
            }),
            _ => Ok(grid),
        }
    }
}
