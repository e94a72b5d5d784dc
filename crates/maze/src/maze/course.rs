//! A maze whose passages and way are given, with text in its cells.

use super::Maze;
use crate::Difficulty;
use crate::cells::Cells;
use crate::grid::each_side;
use crate::grow::measure;

/// Passages and a way through them that were not carved, such as an exercise's.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// Pairs of neighbours. They must join every cell.
    pub passages: Vec<(usize, usize)>,
    /// From the start to the goal. It need not be a shortest one.
    pub way: Vec<usize>,
    /// Cells, each with its text.
    pub labels: Vec<(usize, String)>,
    /// What it was made for.
    pub difficulty: Option<Difficulty>,
}

impl Maze {
    /// The same cells, ends and doors, with the course's passages, and its way as the solution.
    ///
    /// Panics unless that way leads from the start to the goal through those passages.
    pub fn with_course(mut self, mut course: Course) -> Self {
        let side = |one, other| {
            (self.side_towards(self.tile(one), self.tile(other))).expect("they are neighbours")
        };
        let mut cells = Cells::from_bytes(self.grid(), self.cells.clone().into_bytes());
        for tile in self.grid().layout().cells() {
            each_side(cells.open_sides(tile)).for_each(|side| cells.close(tile, side));
        }
        for &(one, other) in &course.passages {
            cells.open(self.tile(one), side(one, other));
        }
        let dead_ends = cells.survey(self.start, |_, _| ()).dead_ends;
        assert_eq!(
            (course.way.first(), course.way.last()),
            (Some(&self.start()), Some(&self.goal()))
        );
        for step in course.way.windows(2) {
            let (tile, back) = (self.tile(step[1]), side(step[1], step[0]));
            assert!(cells.is_open(tile, back), "the way goes through a wall");
            cells.set_way(tile, back);
        }
        let (measures, bytes) = (
            measure(&cells, self.start, self.goal, dead_ends),
            cells.into_bytes(),
        );
        self.cells = Cells::from_bytes(self.cells.grid.clone(), bytes);
        course.labels.sort();
        (self.measures, self.labels) = (measures, course.labels);
        self.origin.difficulty = course.difficulty;
        self
    }

    /// The cells that hold text, in order. Only a [`Course`] gives a maze any.
    pub fn labels(&self) -> &[(usize, String)] {
        &self.labels
    }
}
