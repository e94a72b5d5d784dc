//! The template of an exercise's sheets.

use treadlight_maze::{Difficulty, Place};
use treadlight_print::booklet::{DoorSides, Puzzle, Surround, Task};

use super::setting::Setting;
use super::template::{self, Template};
use crate::error::Error;
use crate::exercise::Exercise;
use crate::options::{Group, Options};

impl Setting<'_> {
    pub(super) fn exercise(
        &self,
        exercise: &Exercise,
        turn: usize,
        level: Option<Difficulty>,
    ) -> Result<Template, Error> {
        let ((exercise, text), level) = (exercise.turn(turn), level.unwrap_or(Difficulty::Medium));
        let size = exercise.size(level);
        let (start, goal) = Exercise::ends(size);
        // The course replaces this maze's passages, and keeps its doors.
        let frame = Options {
            size: Some(size),
            doors: true,
            start_at: Some(Place::Cell(start)),
            goal_at: Some(Place::Cell(goal)),
            ..Options::default()
        };
        let spec = template::spec(&frame, None, false, self.context);
        let series = spec.series(1)?;
        let surround = Surround {
            doors: DoorSides::TopAndBottom,
            has_pictures: false,
            is_woven: false,
        };
        let mut puzzle = Puzzle::new(series.summary(), surround);
        puzzle.task_share = Task::share_of_room(matches!(exercise, Exercise::Quiz(_)));
        let options = Options {
            exercise: text.or(self.options.exercise.clone()),
            difficulty: Some(level),
            ..self
                .options
                .clone()
                .retain(|option| option.group == Group::Walls)
        };
        Ok(Template {
            options,
            is_linked: true,
            mask: None,
            spec,
            series,
            puzzle,
            may_lack_level: false,
            exercise: Some(self.context.typesetter()?.levelled(exercise, level)),
        })
    }
}
