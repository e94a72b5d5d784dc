//! All that is settled about some mazes of a plan, which differ only in their seeds.

use treadlight_maze::{Error as MazeError, Mask, Maze, Series, Shape, Spec, Step};
use treadlight_print::booklet::Puzzle;

use crate::context::Context;
use crate::exercise::Levelled;
use crate::options::{Options, Version};

pub(super) struct Template {
    /// Those of one maze, with nothing left to the paper or the reader.
    pub(super) options: Options,
    /// Whether they alone give these mazes, so that each has a link.
    pub(super) is_linked: bool,
    pub(super) mask: Option<Mask>,
    pub(super) spec: Spec,
    pub(super) series: Series,
    pub(super) puzzle: Puzzle,
    /// Whether the plan chose the level. It then gives way where mazes are too alike to have one.
    pub(super) may_lack_level: bool,
    /// With its level. It lays its own passages.
    pub(super) exercise: Option<Box<dyn Levelled>>,
}

impl Template {
    pub(super) fn maze(&self, seed: u64) -> Result<Maze, MazeError> {
        if let Some(exercise) = &self.exercise {
            return Ok(self
                .series
                .with_seed(seed)?
                .with_course(exercise.sheet(seed).course));
        }
        match self.series.with_seed(seed) {
            Err(MazeError::NoDifficulties) if self.may_lack_level => {
                self.spec.clone().difficulty(None).seed(seed).build()
            }
            maze => maze,
        }
    }

    pub(super) fn record(&self, seed: u64) -> Result<(Maze, Vec<Step>), MazeError> {
        if let Some(exercise) = &self.exercise {
            let passages = exercise.sheet(seed).course.passages.into_iter();
            return Ok((
                self.maze(seed)?,
                passages
                    .map(|(from, to)| Step::Carve { from, to })
                    .collect(),
            ));
        }
        match self.series.record(seed) {
            Err(MazeError::NoDifficulties) if self.may_lack_level => {
                self.spec.clone().difficulty(None).seed(seed).record()
            }
            record => record,
        }
    }
}

/// The one place where options become a spec. `has_chosen_ends` says that the plan placed the ends.
pub(super) fn spec(
    options: &Options,
    mask: Option<&Mask>,
    has_chosen_ends: bool,
    context: &Context,
) -> Spec {
    let is_abandoned = context.is_abandoned.clone();
    let mut spec = Spec::new()
        .shape(
            options
                .shape
                .first()
                .map_or(Shape::Square, |kind| kind.shape()),
        )
        .rectangle(options.rectangle)
        .algorithm(options.algorithm.unwrap_or_default())
        .loops(options.loops.unwrap_or(0))
        .weave(options.weave.unwrap_or(0))
        .hidden(options.hidden)
        .doors(options.doors)
        .goal(options.goal.unwrap_or_default())
        .start_at(options.start_at)
        .goal_at(options.goal_at)
        .stop_when(move || is_abandoned());
    if let Some(size) = options.size {
        spec = spec.size(size);
    }
    if let Some(mask) = mask {
        spec = spec.mask(mask.clone());
    }
    match options.version {
        Version::Two => spec.difficulty(options.difficulty),
        _ => spec.pick(options.difficulty, has_chosen_ends),
    }
}
