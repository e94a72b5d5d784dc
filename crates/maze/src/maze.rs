//! A finished maze, and what can be asked of it.

mod course;

use std::{fmt, ops::Range, sync::Arc};

pub use self::course::Course;
use crate::border::Border;
use crate::cells::Cells;
use crate::geometry::merged;
use crate::grid::{Grid, Side, Tile, each_side, nearest_cell};
use crate::grow::Grown;
use crate::shape::clipped::Clipped;
use crate::shape::woven::Woven;
use crate::walls::{self, Walls};
use crate::{Challenge, Difficulty, Door, Measures, Point, Segment, Shading, Shape, Summary};

/// What a maze keeps of its spec.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) shape: Shape,
    pub(crate) summary: Summary,
    pub(crate) seed: u64,
    pub(crate) difficulty: Option<Difficulty>,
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
    cells: Cells<Arc<dyn Grid>>,
    /// The cells' grid again, if it is woven.
    woven: Option<Arc<Woven>>,
    start: Tile,
    goal: Tile,
    /// At the start, and at the goal.
    doors: [Option<Door>; 2],
    /// The sides that those doors open.
    gaps: [Option<(Tile, Side)>; 2],
    measures: Measures,
    origin: Origin,
    labels: Vec<(usize, String)>,
}

impl Maze {
    /// How far the corridors of a woven maze stay inside their cells, on each side.
    pub const WOVEN_INSET: f64 = walls::INSET;

    pub(crate) fn new(
        grid: Arc<dyn Grid>,
        grown: Grown,
        border: Option<&Border>,
        origin: Origin,
    ) -> Self {
        let Grown {
            bytes,
            woven,
            start,
            goal,
            measures,
        } = grown;
        let woven = woven.map(Arc::new);
        let [entrance, exit] = [start, goal].map(|tile| border?.opening(tile));
        Self {
            doors: [(entrance, true), (exit, false)]
                .map(|(opening, is_entrance)| Door::new(&*grid, opening?, is_entrance)),
            gaps: [entrance, exit]
                .map(|opening| opening.map(|opening| (opening.tile, opening.side))),
            cells: Cells::from_bytes(woven.clone().map_or(grid, |woven| woven), bytes),
            woven,
            start,
            goal,
            measures,
            origin,
            labels: Vec::new(),
        }
    }

    /// Its shape. For a maze made from a mask, that is the form of its cells.
    pub fn shape(&self) -> Shape {
        self.origin.shape
    }

    /// The seed that makes it.
    pub fn seed(&self) -> u64 {
        self.origin.seed
    }

    /// The difficulty that it was made for, if any.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.origin.difficulty
    }

    /// Its size and kind.
    pub fn summary(&self) -> Summary {
        self.origin.summary
    }

    /// Its measures, which were taken as it was made.
    pub fn measures(&self) -> Measures {
        self.measures
    }

    /// Lets a model of a solver through it, which takes about as long as carving it did.
    pub fn challenge(&self) -> Challenge {
        let bytes = self.cells.clone().into_bytes();
        Challenge::of(Cells::from_bytes(self.grid(), bytes), self.start, self.goal)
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

    /// The gap in the outer wall at the start, if there is one.
    pub fn start_door(&self) -> Option<Door> {
        self.doors[0]
    }

    /// The gap in the outer wall at the goal, if there is one.
    pub fn goal_door(&self) -> Option<Door> {
        self.doors[1]
    }

    /// Its doors, the start's first.
    pub fn doors(&self) -> impl Iterator<Item = Door> {
        self.doors.into_iter().flatten()
    }

    /// The cells at the two mouths of the tunnel under `cell`, the lower first, if it is a bridge.
    /// A tunnel is a passage like any other in [`exits`](Self::exits) and
    /// [`passages`](Self::passages).
    pub fn tunnel_under(&self, cell: usize) -> Option<(usize, usize)> {
        let (woven, tile) = (self.woven.as_ref()?, self.tile(cell));
        let side = (0..2).find(|&side| woven.is_mouth(tile, side))?;
        Some(
            [side ^ 2, side]
                .map(|side| self.index(woven.beside(tile, side)))
                .into(),
        )
    }

    /// A shortest walk from the start to the goal, both included, or else the way of its [`Course`].
    pub fn solution(&self) -> Vec<usize> {
        let mut cells = Vec::with_capacity(self.measures.solution_length);
        cells.extend(
            self.cells
                .way_home(self.goal, self.start)
                .map(|tile| self.index(tile)),
        );
        cells.reverse();
        cells
    }

    /// The steps from the start to each cell.
    pub fn distances(&self) -> Vec<u32> {
        let mut distances = vec![0; self.cell_count()];
        self.cells.clone().survey(self.start, |tile, distance| {
            distances[self.index(tile)] = distance
        });
        distances
    }

    /// The cells that are one step from `cell`, through a passage.
    pub fn exits(&self, cell: usize) -> impl Iterator<Item = usize> {
        let tile = self.tile(cell);
        each_side(self.cells.open_sides(tile))
            .map(move |side| self.index(self.grid().step(tile, side)))
    }

    /// Every passage once, with the lower cell first, in order of that cell.
    pub fn passages(&self) -> impl Iterator<Item = (usize, usize)> {
        self.grid()
            .layout()
            .cells()
            .enumerate()
            .flat_map(move |(cell, tile)| {
                let onward =
                    (0..self.grid().sides()).map(move |side| (side, self.grid().step(tile, side)));
                onward
                    .filter(move |&(side, next)| next > tile && self.cells.is_open(tile, side))
                    .map(move |(_, next)| {
                        (
                            cell,
                            if next == tile + 1 {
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
    pub fn has_square_cells(&self) -> bool {
        self.grid().has_square_cells()
    }

    /// The centre of a cell. Neighbouring centres are about 1 apart in every shape.
    pub fn centre(&self, cell: usize) -> Point {
        self.grid().centre(self.tile(cell))
    }

    /// The cell whose centre is nearest to a point, which may lie outside the maze.
    pub fn nearest_cell(&self, point: Point) -> usize {
        self.index(nearest_cell(self.grid(), point))
    }

    /// The centre of every cell, in order.
    pub fn centres(&self) -> impl Iterator<Item = Point> {
        self.grid()
            .layout()
            .cells()
            .map(|tile| self.grid().centre(tile))
    }

    /// The sides of a cell, walled or not, end to end and clockwise. Under a contour, a loop round
    /// a feature inside the cell may follow.
    pub fn outline(&self, cell: usize) -> impl Iterator<Item = Segment> {
        let tile = self.tile(cell);
        let polygon = Clipped::of(self.grid()).map(|grid| grid.outline(tile));
        let sides = polygon.map_or(self.grid().sides(), |_| 0);
        (0..sides)
            .filter_map(move |side| self.grid().edge(tile, side))
            .chain(polygon.into_iter().flatten().copied())
    }

    /// Those of its [`walls`](Self::walls) that are a picture's [`Contour`](crate::Contour).
    pub fn contour(&self) -> impl Iterator<Item = Segment> {
        self.wall_source().contour()
    }

    /// What to fill under the walls of a maze with a contour, bottom layer first. Each is closed
    /// loops, clockwise round the area and anticlockwise round its holes.
    pub fn areas(&self) -> impl Iterator<Item = (Shading, &[Segment])> {
        let areas = Clipped::of(self.grid()).map(|grid| &grid.areas);
        (areas.into_iter().flatten()).map(|(shading, loops)| (*shading, &loops[..]))
    }

    /// The side that two cells share, walled or not, if they are neighbours. For a tunnel it is
    /// the mouth at `cell`; a bridge is no neighbour of the cells at its tunnel's mouths.
    pub fn side_between(&self, cell: usize, other: usize) -> Option<Segment> {
        let tile = self.tile(cell);
        self.grid()
            .edge(tile, self.side_towards(tile, self.tile(other))?)
    }

    /// Every wall once, with each run along one line or circle merged into one segment.
    ///
    /// In a woven maze each corridor has two walls of its own, a little inside its cells, so that
    /// one can be seen to pass under another.
    pub fn walls(&self) -> impl Iterator<Item = Segment> {
        self.wall_source().drawn()
    }

    /// The walls that reach between two heights, and some near them, each within one cell.
    /// With this a picture of any size can be drawn a strip at a time.
    pub fn walls_between(&self, heights: Range<f64>) -> impl Iterator<Item = Segment> {
        self.wall_source().drawn_between(heights)
    }

    /// The sides of cells with no way through, merged. Except in a woven maze these are the walls.
    pub fn closed_sides(&self) -> impl Iterator<Item = Segment> {
        self.wall_source().closed()
    }

    /// The closed sides that reach between two heights, and some near them, one at a time.
    pub fn closed_sides_between(&self, heights: Range<f64>) -> impl Iterator<Item = Segment> {
        self.wall_source().closed_between(heights)
    }

    /// The corners of square cells that no closed side touches, between two heights or near them.
    pub fn pillars_between(&self, heights: Range<f64>) -> impl Iterator<Item = Point> {
        self.wall_source().pillars_between(heights)
    }

    /// The sides through which tunnels pass under bridges, between two heights or near them.
    pub fn mouths_between(&self, heights: Range<f64>) -> impl Iterator<Item = Segment> {
        self.wall_source().mouths_between(heights)
    }

    /// A line through the centres of `cells` that keeps to the corridors, with runs merged. It
    /// breaks under bridges, and wherever a cell is no neighbour of the one before.
    pub fn trail(&self, cells: &[usize]) -> impl Iterator<Item = Segment> {
        let crossings = cells.windows(2).filter_map(|pair| {
            let tile = self.tile(pair[0]);
            Some(
                self.grid()
                    .crossing(tile, self.side_towards(tile, self.tile(pair[1]))?),
            )
        });
        merged(crossings.flatten().flatten())
    }

    fn wall_source(&self) -> Walls<'_> {
        Walls {
            cells: &self.cells,
            woven: self.woven.as_deref(),
            gaps: &self.gaps,
        }
    }

    fn grid(&self) -> &dyn Grid {
        &*self.cells.grid
    }

    fn tile(&self, cell: usize) -> Tile {
        self.grid().layout().tile(cell)
    }

    fn index(&self, tile: Tile) -> usize {
        self.grid().layout().index(tile)
    }

    fn side_towards(&self, tile: Tile, other: Tile) -> Option<Side> {
        (0..self.grid().sides()).find(|&side| self.grid().step(tile, side) == other)
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut maze = formatter.debug_struct("Maze");
        maze.field("shape", &self.shape())
            .field("seed", &self.seed())
            .field("measures", &self.measures)
            .finish_non_exhaustive()
    }
}
