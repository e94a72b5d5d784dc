//! What holds for every maze of a plan.

use treadlight_maze::{Difficulty, Goal};
use treadlight_print::Furniture;
use treadlight_print::booklet::{DoorSides, Layout, Surround};

use crate::context::Context;
use crate::options::{Options, Version};

pub(super) struct Setting<'a> {
    pub(super) options: &'a Options,
    pub(super) context: &'a Context,
    pub(super) layout: Layout,
    pub(super) has_names: bool,
    pub(super) fits_paper: bool,
}

impl Setting<'_> {
    /// Whether the plan gives the mazes doors.
    fn is_for_reader(&self) -> bool {
        self.options.age.is_some() || self.has_names || self.options.book
    }

    /// Unless they were chosen, a reader goes in at one side and comes out at the other.
    pub(super) fn chooses_ends(&self) -> bool {
        let options = self.options;
        let is_given = options.goal.is_some() || options.start_at.or(options.goal_at).is_some();
        (self.is_for_reader() || options.doors && self.fits_paper) && !options.hidden && !is_given
    }

    /// Whether the plan may move a corridor from its place in the progression.
    pub(super) fn adjusts_corridors(&self) -> bool {
        self.options.version == Version::Two && self.options.corridor.is_none()
    }

    /// The options of one maze, before its shape and size are settled.
    pub(super) fn options_of_one(&self, level: Option<Difficulty>) -> Options {
        let options = self.options.clone().of_one_maze();
        Options {
            age: None,
            corridor: None,
            difficulty: level,
            doors: options.doors || self.is_for_reader(),
            goal: if self.chooses_ends() {
                Some(Goal::Opposite)
            } else {
                options.goal
            },
            ..options
        }
    }

    pub(super) fn surround(&self, chosen_sides: Option<DoorSides>, is_woven: bool) -> Surround {
        let options = self.options;
        let is_for_child =
            super::is_for_children(options) || (self.has_names && options.age.is_none());
        Surround {
            doors: match options.doors || self.is_for_reader() {
                true => chosen_sides.unwrap_or(DoorSides::Any),
                false => DoorSides::None,
            },
            has_pictures: is_for_child
                && !options.hidden
                && !options.without.contains(&Furniture::Pictures),
            is_woven,
        }
    }

    /// The room for cells of that size, all in points.
    pub(super) fn room(&self, surround: Surround, cell: f64) -> (f64, f64) {
        surround.inside(self.layout.room(), cell, self.options.style())
    }
}
