//! Chooses the start and the goal in a carved maze.

use std::sync::Arc;

use crate::border::Border;
use crate::cells::Cells;
use crate::grid::{Grid, Tile, nearest_cell};
use crate::stop::Stop;
use crate::survey::Survey;
use crate::{Error, Goal, Place, Point};

#[derive(Clone, Default)]
pub(crate) struct Ends {
    pub(crate) rule: Goal,
    /// These two overrule the rule.
    pub(crate) start: Option<Tile>,
    pub(crate) goal: Option<Tile>,
    /// With doors, the rule chooses among these cells.
    pub(crate) border: Option<Arc<Border>>,
}

impl Ends {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let is_inside = |tile| {
            self.border
                .as_ref()
                .is_some_and(|border| border.opening(tile).is_none())
        };
        match self.start.zip(self.goal) {
            Some((start, goal)) if start == goal => Err(Error::SameEnds),
            Some((start, goal)) if is_inside(start) && is_inside(goal) => Err(Error::NoEndOnBorder),
            _ => Ok(()),
        }
    }

    /// Whether the rule puts the start, and the goal, as far as can be from the other.
    pub(crate) fn are_remote(&self) -> [bool; 2] {
        [
            self.start.is_none() && self.rule == Goal::Longest,
            self.goal.is_none() && self.rule != Goal::Opposite,
        ]
    }

    /// Gives the start, the goal and the number of dead ends, and leaves in each cell the way back
    /// to the start. `known` is a survey from the grid's own start, if carving made one.
    pub(crate) fn choose<G: Grid + ?Sized>(
        &self,
        cells: &mut Cells<&G>,
        known: Option<Survey>,
        has_loops: bool,
        stop: &Stop,
    ) -> Result<(Tile, Tile, usize), Error> {
        let (border, own) = (self.border.as_deref(), cells.grid.ends());
        let (usual, opposite) = border.map_or(own, |border| border.ends);
        let survey = |cells: &mut Cells<&G>, from: Tile, among: Option<&Vec<Tile>>| match among {
            Some(among) => cells.survey_among(from, among, |_, _| ()),
            None => cells.survey(from, |_, _| ()),
        };
        let is_longest = self.rule == Goal::Longest;
        let start = match (self.start, self.goal, border) {
            (Some(start), _, _) => start,
            (_, Some(goal), _) if is_longest => {
                survey(cells, goal, border.map(|border| &border.entrances)).farthest
            }
            (_, Some(goal), _) if goal == usual => opposite,
            _ if !is_longest => usual,
            (
                _,
                _,
                Some(Border {
                    entrances, exits, ..
                }),
            ) if has_loops => cells.remotest_among(entrances, exits, stop)?,
            (
                _,
                _,
                Some(Border {
                    entrances, exits, ..
                }),
            ) => cells.remotest_in_tree(entrances, exits),
            _ if has_loops => cells.remotest(usual, stop)?,
            // In a tree, the farthest cell from anywhere is one end of the longest walk.
            _ => known.unwrap_or_else(|| survey(cells, usual, None)).farthest,
        };
        let found = known
            .filter(|_| start == own.0 && !is_longest && border.is_none())
            .unwrap_or_else(|| survey(cells, start, border.map(|border| &border.exits)));
        let goal = match (self.goal, self.rule) {
            (Some(goal), _) => goal,
            (None, Goal::Opposite) if start == opposite => usual,
            (None, Goal::Opposite) => opposite,
            (None, _) => found.farthest,
        };
        Ok((start, goal, found.dead_ends))
    }
}

/// The cell that a place names.
pub(crate) fn locate(grid: &dyn Grid, place: Place) -> Result<Tile, Error> {
    let (cells, (width, height)) = (grid.layout().count(), grid.bounds());
    let nearest = |x: f64, y: f64| Ok(nearest_cell(grid, Point { x, y }));
    match place {
        Place::Cell(cell) if cell < cells => Ok(grid.layout().tile(cell)),
        Place::At { x, y } if f64::from(x) < width && f64::from(y) < height => {
            nearest(f64::from(x) + 0.5, f64::from(y) + 0.5)
        }
        Place::Centre => nearest(width / 2.0, height / 2.0),
        _ => Err(Error::NoSuchPlace {
            place,
            cells,
            size: (width.ceil() as u32, height.ceil() as u32).into(),
        }),
    }
}
