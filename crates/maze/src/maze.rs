//! A finished maze, and what can be asked of it.

use std::{fmt, ops::Range, sync::Arc};

use crate::field::Field;
use crate::geometry::merged;
use crate::grid::{Side, Slot, each_side};
use crate::grow::{Ground, Grown};
use crate::{Difficulty, Point, Segment, Shape};

/// Figures that describe a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// All cells.
    pub cells: usize,
    /// Cells with one passage.
    pub dead_ends: usize,
    /// Cells on the solution, both ends included.
    pub solution_length: usize,
    /// Cells on the solution, before the goal, with more than one way on.
    pub decisions: usize,
}

/// A finished maze, made by a [`Spec`](crate::Spec).
///
/// Cells are numbered from 0 in reading order, so in a rectangle `(x, y)` is `y * width + x`.
/// Rings are numbered outwards, each clockwise from the top. Methods that take a cell panic if
/// the maze has none of that number.
///
/// ```
/// use treadlight_maze::{Segment, Shape, Spec};
///
/// let maze = Spec::new().shape(Shape::Rings).size(5).seed(3).build()?;
///
/// // To play it, move only through exits.
/// let mut here = maze.start();
/// for next in maze.solution().into_iter().skip(1) {
///     assert!(maze.exits(here).any(|exit| exit == next));
///     here = next;
/// }
/// assert_eq!(here, maze.goal());
///
/// // To draw it, stroke its walls.
/// for wall in maze.walls() {
///     match wall {
///         Segment::Line { from, to } => println!("a line from {from:?} to {to:?}"),
///         Segment::Arc { radius, sweep, .. } => println!("{sweep} radians at {radius}"),
///     }
/// }
/// # Ok::<(), treadlight_maze::Error>(())
/// ```
#[derive(Clone)]
pub struct Maze {
    field: Field<Arc<dyn Ground>>,
    start: Slot,
    goal: Slot,
    measures: Measures,
    shape: Shape,
    seed: u64,
    difficulty: Option<Difficulty>,
}

impl Maze {
    pub(crate) fn new(
        grid: Arc<dyn Ground>,
        grown: Grown,
        shape: Shape,
        seed: u64,
        difficulty: Option<Difficulty>,
    ) -> Self {
        let Grown {
            bytes,
            start,
            goal,
            measures,
        } = grown;
        Self {
            field: Field::from_bytes(grid, bytes),
            start,
            goal,
            measures,
            shape,
            seed,
            difficulty,
        }
    }

    /// Its shape. A maze made from a mask is [`Shape::Square`].
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The seed that makes it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The difficulty that it was picked for, if any.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// Its measures, which were taken as it was made.
    pub fn measures(&self) -> Measures {
        self.measures
    }

    /// How many cells it has.
    pub fn cell_count(&self) -> usize {
        self.measures.cells
    }

    /// The cell where the walk starts.
    pub fn start(&self) -> usize {
        self.index(self.start)
    }

    /// The cell where the walk ends.
    pub fn goal(&self) -> usize {
        self.index(self.goal)
    }

    /// A shortest walk from the start to the goal, both included.
    pub fn solution(&self) -> Vec<usize> {
        let mut cells = Vec::with_capacity(self.measures.solution_length);
        cells.extend(
            self.field
                .way_home(self.goal, self.start)
                .map(|slot| self.index(slot)),
        );
        cells.reverse();
        cells
    }

    /// The steps from the start to each cell.
    pub fn distances(&self) -> Vec<u32> {
        let mut distances = vec![0; self.cell_count()];
        self.field.clone().survey(self.start, |slot, distance| {
            distances[self.index(slot)] = distance
        });
        distances
    }

    /// The cells that are one step from `cell`, through a passage.
    pub fn exits(&self, cell: usize) -> impl Iterator<Item = usize> {
        let slot = self.slot(cell);
        each_side(self.field.open_sides(slot))
            .map(move |side| self.index(self.grid().step(slot, side)))
    }

    /// Every passage once, with the lower cell first, in order of that cell.
    pub fn passages(&self) -> impl Iterator<Item = (usize, usize)> {
        self.grid()
            .layout()
            .cells()
            .enumerate()
            .flat_map(move |(cell, slot)| {
                let onward =
                    (0..self.grid().sides()).map(move |side| (side, self.grid().step(slot, side)));
                onward
                    .filter(move |&(side, next)| next > slot && self.field.is_open(slot, side))
                    .map(move |(_, next)| {
                        (
                            cell,
                            if next == slot + 1 {
                                cell + 1
                            } else {
                                self.index(next)
                            },
                        )
                    })
            })
    }

    /// The width and height of the box that holds it, whose top left is at 0, 0.
    pub fn bounds(&self) -> (f64, f64) {
        self.grid().bounds()
    }

    /// Whether the cells are unit squares, with their corners at whole coordinates.
    #[doc(hidden)]
    pub fn has_square_cells(&self) -> bool {
        self.grid().has_square_cells()
    }

    /// The centre of a cell. Neighbouring centres are about 1 apart in every shape.
    pub fn centre(&self, cell: usize) -> Point {
        self.grid().centre(self.slot(cell))
    }

    /// The centre of every cell, in order.
    pub fn centres(&self) -> impl Iterator<Item = Point> {
        self.grid()
            .layout()
            .cells()
            .map(|slot| self.grid().centre(slot))
    }

    /// The sides of a cell, walled or not, end to end and clockwise.
    pub fn outline(&self, cell: usize) -> impl Iterator<Item = Segment> {
        let slot = self.slot(cell);
        (0..self.grid().sides()).filter_map(move |side| self.grid().edge(slot, side))
    }

    /// The side that two cells share, walled or not, if they are neighbours.
    pub fn side_between(&self, cell: usize, other: usize) -> Option<Segment> {
        let slot = self.slot(cell);
        self.grid()
            .edge(slot, self.side_towards(slot, self.slot(other))?)
    }

    /// Every wall once, with each run along one line or circle merged into one segment.
    pub fn walls(&self) -> impl Iterator<Item = Segment> {
        let standing = self.grid().edges().filter(|&(slot, side)| {
            let touches_cell =
                self.field.is_cell(slot) || self.field.is_cell(self.grid().step(slot, side));
            touches_cell && !self.field.is_open(slot, side)
        });
        merged(standing.filter_map(|(slot, side)| self.grid().edge(slot, side)))
    }

    /// The walls that reach between two heights, and some near them, each one side of a cell.
    /// With this a picture of any size can be drawn a strip at a time.
    #[doc(hidden)]
    pub fn walls_between(&self, heights: Range<f64>) -> impl Iterator<Item = Segment> {
        let cells = self
            .grid()
            .band(heights)
            .filter(|&slot| self.field.is_cell(slot));
        cells.flat_map(move |slot| {
            each_side(!self.field.open_sides(slot) & ((1 << self.grid().sides()) - 1)).filter_map(
                move |side| {
                    // A wall between two cells is listed by its owner alone.
                    let is_ours = self.grid().owns(slot, side)
                        || !self.field.is_cell(self.grid().step(slot, side));
                    is_ours.then(|| self.grid().edge(slot, side))?
                },
            )
        })
    }

    /// A line through the centres of `cells` that keeps to the corridors, with runs merged. It
    /// breaks wherever a cell is no neighbour of the one before.
    pub fn trail(&self, cells: &[usize]) -> impl Iterator<Item = Segment> {
        let crossings = cells.windows(2).filter_map(|pair| {
            let slot = self.slot(pair[0]);
            Some(
                self.grid()
                    .crossing(slot, self.side_towards(slot, self.slot(pair[1]))?),
            )
        });
        merged(crossings.flatten().flatten())
    }

    fn grid(&self) -> &dyn Ground {
        &*self.field.grid
    }

    fn slot(&self, cell: usize) -> Slot {
        self.grid().layout().slot(cell)
    }

    fn index(&self, slot: Slot) -> usize {
        self.grid().layout().index(slot)
    }

    fn side_towards(&self, slot: Slot, other: Slot) -> Option<Side> {
        (0..self.grid().sides()).find(|&side| self.grid().step(slot, side) == other)
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut maze = formatter.debug_struct("Maze");
        maze.field("shape", &self.shape)
            .field("seed", &self.seed)
            .field("measures", &self.measures)
            .finish_non_exhaustive()
    }
}
