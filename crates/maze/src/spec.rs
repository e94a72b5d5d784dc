//! What is wanted, and the checks that it has to pass.

use std::{
    panic::RefUnwindSafe,
    sync::{Arc, OnceLock},
};

use crate::border::Border;
use crate::cost::{Making, Work};
use crate::ends::{Ends, locate};
use crate::grid::Grid;
use crate::grow::Method;
use crate::maze::Origin;
use crate::shape::clipped::Clipped;
use crate::shape::triangles;
use crate::stop::Stop;
use crate::uncarved::Uncarved;
use crate::{
    Algorithm, Difficulty, Error, Goal, MAX_DESIGNED_CELLS, Mask, Maze, Place, Series, Shape, Size,
    Step, Summary,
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
    shape: Shape,
    size: Option<Size>,
    is_rectangle: bool,
    mask: Option<Mask>,
    is_hidden: bool,
    algorithm: Algorithm,
    loops: u32,
    weave: u32,
    goal: Goal,
    has_doors: bool,
    start_at: Option<Place>,
    goal_at: Option<Place>,
    /// If the maze is picked and not designed, whether ends that are placed by hand count.
    picking: Option<bool>,
    difficulty: Option<Difficulty>,
    seed: u64,
    stop: Stop,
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

    /// Sets the size: a number or `(width, height)`. Two different numbers make a
    /// [`rectangle`](Self::rectangle). A mask is scaled to fit inside it, and keeps its proportions.
    pub fn size(self, size: impl Into<Size>) -> Self {
        Self {
            size: Some(size.into()),
            ..self
        }
    }

    /// Sets whether hexagons or triangles fill a rectangle, of so many cells across and rows down,
    /// even when the two numbers are equal. A mask overrules it.
    pub fn rectangle(self, is_rectangle: bool) -> Self {
        Self {
            is_rectangle,
            ..self
        }
    }

    /// Gives the maze the mask's outline, in square, hexagonal or triangular cells as the shape
    /// says. Separate parts are bridged.
    pub fn mask(self, mask: Mask) -> Self {
        Self {
            mask: Some(mask),
            ..self
        }
    }

    /// Sets whether the mask is hidden: the maze is a rectangle of the given size, and its solution
    /// fills the mask, two cells wide for each of its squares. Start and goal lie side by side.
    ///
    /// ```
    /// use treadlight_maze::{Mask, Spec};
    ///
    /// let corner = Mask::from_fn(5, |x, y| x == 0 || y == 4)?;
    /// let maze = Spec::new().mask(corner).hidden(true).build()?;
    /// assert_eq!(maze.solution().len(), 4 * 9);
    /// # Ok::<(), treadlight_maze::Error>(())
    /// ```
    pub fn hidden(self, is_hidden: bool) -> Self {
        Self { is_hidden, ..self }
    }

    /// Sets the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the rule that places the goal.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Sets whether start and goal lie on the outer wall, which opens there. The goal's rule then
    /// chooses among the cells on that wall. An end that is placed inside has no door.
    ///
    /// ```
    /// use treadlight_maze::{Place, Shape, Spec};
    ///
    /// let maze = Spec::new().shape(Shape::Rings).doors(true).goal_at(Place::Centre).build()?;
    /// assert!(maze.start_door().is_some() && maze.goal_door().is_none());
    /// # Ok::<(), treadlight_maze::Error>(())
    /// ```
    pub fn doors(self, has_doors: bool) -> Self {
        Self { has_doors, ..self }
    }

    /// Places the start by hand. The walls stay as they are, unless the maze has a
    /// [`difficulty`](Self::difficulty) and so is designed for its ends.
    pub fn start_at(self, place: impl Into<Option<Place>>) -> Self {
        Self {
            start_at: place.into(),
            ..self
        }
    }

    /// Places the goal by hand, like [`start_at`](Self::start_at).
    pub fn goal_at(self, place: impl Into<Option<Place>>) -> Self {
        Self {
            goal_at: place.into(),
            ..self
        }
    }

    /// Sets the percentage of dead ends that are opened into loops. At 0 the maze is perfect.
    pub fn loops(self, percent: u32) -> Self {
        Self {
            loops: percent,
            ..self
        }
    }

    /// Sets how often passages cross over and under, as a percentage of the crossings that fit.
    /// At 100 about one cell in six is a bridge. It needs square cells.
    pub fn weave(self, percent: u32) -> Self {
        Self {
            weave: percent,
            ..self
        }
    }

    /// Designs the maze for a difficulty: lays a solution between its ends, and grows wrong
    /// branches along it, all in the algorithm's texture. It may have [`MAX_DESIGNED_CELLS`].
    ///
    /// ```
    /// use treadlight_maze::{Difficulty, Spec};
    ///
    /// let [easy, expert] = [Difficulty::Easy, Difficulty::Expert]
    ///     .map(|level| Spec::new().size(30).difficulty(level).build().map(|maze| maze.challenge()));
    /// assert!(easy?.detour < 0.1 && expert?.detour > 0.2);
    /// # Ok::<(), treadlight_maze::Error>(())
    /// ```
    pub fn difficulty(self, difficulty: impl Into<Option<Difficulty>>) -> Self {
        Self {
            difficulty: difficulty.into(),
            picking: None,
            ..self
        }
    }

    /// Picks, among the mazes that the algorithm carves, one with a short, middling or long
    /// solution. Version 1 of Treadlight's links means this by a difficulty. Ends that are placed
    /// by hand count towards that length only if `counts_places`, or at [`Place::Centre`].
    /// No maze is picked as [`Difficulty::Expert`].
    pub fn pick(self, difficulty: impl Into<Option<Difficulty>>, counts_places: bool) -> Self {
        Self {
            picking: Some(counts_places),
            ..self.difficulty(difficulty)
        }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes generation fail with [`Error::Stopped`] once `should_stop` returns true, also in a
    /// series. It is asked before each candidate maze and each search, and during random walks.
    ///
    /// ```
    /// use std::time::Instant;
    /// use treadlight_maze::{Error, Spec};
    ///
    /// let deadline = Instant::now();
    /// let spec = Spec::new().stop_when(move || Instant::now() >= deadline);
    /// assert_eq!(spec.build().unwrap_err(), Error::Stopped);
    /// ```
    pub fn stop_when(
        self,
        should_stop: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self {
            stop: Stop(Some(Arc::new(should_stop))),
            ..self
        }
    }

    /// How far apart two facing walls are, in cells: across a square or a hexagon, between two
    /// rings, across a row of triangles, or between the two walls of a woven passage.
    pub fn corridor(&self) -> f64 {
        match self.shape {
            Shape::Triangle => triangles::ROW_HEIGHT,
            _ if self.weave > 0 => 1.0 - 2.0 * Maze::WOVEN_INSET,
            _ => 1.0,
        }
    }

    /// Checks the spec and counts its cells, without carving.
    pub fn cell_count(&self) -> Result<usize, Error> {
        Ok(self.summary()?.cells)
    }

    /// Checks the spec and describes its mazes, without carving.
    pub fn summary(&self) -> Result<Summary, Error> {
        Ok(self.summary_of(&*self.uncarved()?.grid))
    }

    /// Estimates the work of [`build`](Self::build), without carving, in about nanoseconds of one
    /// core.
    ///
    /// Random walks vary from seed to seed and with the outline, so bound real time with
    /// [`stop_when`](Self::stop_when). With a mask, this call itself has to scale it.
    pub fn cost(&self) -> Result<u64, Error> {
        Ok(self.work(self.summary()?).nanoseconds(1))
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
        self.series(1)?.record(self.seed)
    }

    /// The mask, unless it is hidden.
    fn outline(&self) -> Option<&Mask> {
        self.mask.as_ref().filter(|_| !self.is_hidden)
    }

    fn making(&self) -> Making {
        match (self.difficulty, self.picking) {
            (None, _) => Making::Carved,
            (Some(_), None) => Making::Designed,
            (Some(_), Some(_)) => Making::Picked,
        }
    }

    fn work(&self, summary: Summary) -> Work {
        Work {
            summary,
            shape: self.shape,
            is_masked: self.outline().is_some(),
            mask_squares: self.mask.as_ref().map_or(0, |mask| mask.size().area()),
            algorithm: self.algorithm,
            goal: self.goal,
            loops: self.loops,
            making: self.making(),
        }
    }

    fn summary_of(&self, grid: &dyn Grid) -> Summary {
        Summary {
            cells: grid.layout().count(),
            bounds: grid.bounds(),
            corridor: self.corridor(),
            has_square_cells: grid.has_square_cells(),
            has_contour: Clipped::of(grid).is_some(),
            has_doors: self.has_doors,
            is_woven: self.weave > 0,
            hides_picture: self.is_hidden,
        }
    }

    fn check_pairings(&self) -> Result<(), Error> {
        let Self {
            shape,
            algorithm,
            loops,
            weave,
            ..
        } = *self;
        let has_chosen_ends =
            self.goal != Goal::default() || self.start_at.or(self.goal_at).is_some();
        Err(if loops > 100 {
            Error::TooManyLoops { percent: loops }
        } else if weave > 100 {
            Error::TooMuchWeave { percent: weave }
        } else if algorithm.needs_rectangle()
            && (shape != Shape::Square || self.outline().is_some())
        {
            Error::NeedsRectangle { algorithm }
        } else if weave > 0 && !matches!(shape, Shape::Square | Shape::Circle) {
            Error::WeaveNeedsSquares { shape }
        } else if self.is_hidden && shape != Shape::Square {
            Error::HiddenNeedsSquares { shape }
        } else if self.is_hidden && loops + weave > 0 {
            Error::HiddenWithShortcuts
        } else if self.is_hidden && has_chosen_ends {
            Error::HiddenWithEnds
        } else if self.picking.is_some() && self.difficulty == Some(Difficulty::Expert) {
            Error::ExpertNotPicked
        } else {
            return Ok(());
        })
    }

    fn uncarved(&self) -> Result<Uncarved, Error> {
        self.check_pairings()?;
        let uncarved = match (&self.mask, self.is_hidden) {
            (Some(mask), true) => Uncarved::hidden(self.size, mask, self.has_doors),
            (Some(mask), false) => Uncarved::masked(self.shape, self.size, mask, self.weave > 0),
            (None, true) => Err(Error::NothingToHide),
            (None, false) => {
                // A rectangle is as large by default whatever its cells are.
                let outline = if self.is_rectangle {
                    Shape::Square
                } else {
                    self.shape
                };
                let size = self.size.unwrap_or(outline.default_size().into());
                Uncarved::plain(self.shape, size, self.is_rectangle)
            }
        }?;
        let (cells, limit) = (
            uncarved.grid.layout().count() as u64,
            MAX_DESIGNED_CELLS as u64,
        );
        if self.making() == Making::Designed && cells > limit {
            return Err(Error::TooManyCells { cells, limit });
        }
        Ok(uncarved)
    }

    /// Prepares `count` mazes, whose seeds count up from this one's. It carves none.
    pub fn series(&self, count: usize) -> Result<Series, Error> {
        let Uncarved { grid, picture } = self.uncarved()?;
        let border = self
            .has_doors
            .then(|| Arc::new(Border::new(&*grid, self.outline())));
        let method = |start: Option<Place>, goal: Option<Place>| {
            let [start, goal] =
                [start, goal].map(|place| place.map(|place| locate(&*grid, place)).transpose());
            let fixed = picture.as_ref().map(|picture| picture.ends()).unzip();
            let ends = Ends {
                rule: self.goal,
                start: fixed.0.or(start?),
                goal: fixed.1.or(goal?),
                border: border.clone(),
            };
            ends.check().map(|()| Method {
                algorithm: self.algorithm,
                loops: self.loops,
                weave: self.weave,
                picture: picture.clone(),
                ends,
                stop: self.stop.clone(),
            })
        };
        let places = [self.start_at, self.goal_at];
        let is_judged = |place: &Place| self.picking != Some(false) || *place == Place::Centre;
        let judged = places.map(|place| place.filter(is_judged));
        let summary = self.summary_of(&*grid);
        Ok(Series {
            work: self.work(summary),
            method: method(places[0], places[1])?,
            judged_by: (judged != places)
                .then(|| method(judged[0], judged[1]))
                .transpose()?,
            bands: OnceLock::new(),
            origin: Origin {
                shape: self.shape,
                summary,
                seed: self.seed,
                difficulty: self.difficulty,
            },
            grid,
            count,
        })
    }
}
