//! What has to be known of a maze to lay out its page, all of which is known before it is carved.

use treadlight_maze::{Difficulty, Maze, Summary};

use super::task::Task;
use crate::figure;
use crate::lettering::Lettering;
use crate::page::paper::POINTS_A_MILLIMETRE;
use crate::style::Style;

/// Between a picture and the wall, in points.
pub(super) const PICTURE_GAP: f64 = 3.0;

/// The sides of a maze on which its doors can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorSides {
    /// It has no doors.
    None,
    /// The maze can take the whole width.
    TopAndBottom,
    /// The maze can take the whole height.
    LeftAndRight,
    /// Room is kept all round.
    Any,
}

/// The emoji at the doors of a child's maze, and what to do.
#[derive(Clone, Debug)]
pub struct Story {
    /// Who sets out.
    pub traveller: char,
    /// Whether the font has them face left.
    pub faces_left: bool,
    /// What they are looking for.
    pub destination: char,
    /// The instruction, which is printed if the pictures find room.
    pub sentence: String,
}

/// What lies outside a maze's bounds.
#[derive(Clone, Copy, Debug)]
pub struct Surround {
    /// Where arrows may be.
    pub doors: DoorSides,
    /// Whether pictures stand at the doors.
    pub has_pictures: bool,
    /// A woven maze's shade reaches further than a wall.
    pub is_woven: bool,
}

impl Surround {
    /// The room that is left for cells of that size, all in points.
    pub fn inside(self, room: (f64, f64), cell: f64, style: Style) -> (f64, f64) {
        let wall = cell * figure::wall_overhang(self.is_woven, style);
        let picture = f64::from(self.has_pictures) * (self.picture_size(room, cell) + PICTURE_GAP);
        let door = figure::printed_arrow_reach(cell).max(wall + picture);
        let halo = wall.max(figure::HALO_RADIUS - cell / 2.0);
        let (across, down) = match self.doors {
            DoorSides::None => (halo, halo),
            DoorSides::TopAndBottom => (wall, door),
            DoorSides::LeftAndRight => (door, wall),
            DoorSides::Any => (door, door),
        };
        (room.0 - 2.0 * across, room.1 - 2.0 * down)
    }

    /// The side of a picture's square. Those beside a name are small, since it needs the width.
    pub(super) fn picture_size(self, room: (f64, f64), cell: f64) -> f64 {
        let size = match self.doors {
            DoorSides::LeftAndRight => 32.0,
            _ => (1.3 * cell).clamp(44.0, 68.0),
        };
        size.min(0.15 * room.0.min(room.1))
    }
}

/// A maze's place in a [`Document`](super::Document).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The maze's size and kind.
    pub summary: Summary,
    /// What room is kept round it.
    pub surround: Surround,
    /// The size of a cell in points, if the maze was made for one. Otherwise it fills its room.
    pub cell: Option<f64>,
    /// The difficulty to print, by which a book has its sections.
    pub difficulty: Option<Difficulty>,
    /// The pictures at its doors.
    pub story: Option<Story>,
    /// The letters that it fills, which are tinted.
    pub lettering: Option<Lettering>,
    /// What its sheet says, if it is an exercise.
    pub task: Option<Task>,
    /// The share of its room that the task takes.
    pub task_share: f64,
    /// The name of the child who gets the sheet.
    pub child: Option<String>,
}

impl Puzzle {
    /// A plain maze that fills its room.
    pub fn new(summary: Summary, surround: Surround) -> Self {
        Self {
            summary,
            surround,
            cell: None,
            difficulty: None,
            story: None,
            lettering: None,
            task: None,
            task_share: 0.0,
            child: None,
        }
    }

    pub(super) fn of(maze: &Maze) -> Self {
        let summary = maze.summary();
        let surround = Surround {
            doors: if summary.has_doors {
                DoorSides::Any
            } else {
                DoorSides::None
            },
            has_pictures: false,
            is_woven: summary.is_woven,
        };
        Self {
            difficulty: maze.difficulty(),
            ..Self::new(summary, surround)
        }
    }

    /// Answers have no pictures, and shrink to their room.
    pub(super) fn answer(&self) -> Self {
        Self {
            cell: None,
            story: None,
            surround: Surround {
                has_pictures: false,
                ..self.surround
            },
            ..self.clone()
        }
    }

    /// How far apart its walls are in that room, to a hundredth of a millimetre.
    pub fn corridor_mm(&self, room: (f64, f64), style: Style) -> f64 {
        let points = self.summary.corridor * self.cell_in(room, style);
        (100.0 * points / POINTS_A_MILLIMETRE).round() / 100.0
    }

    /// The size of its cells in that room, in points.
    pub fn cell_in(&self, room: (f64, f64), style: Style) -> f64 {
        let (width, height) = self.summary.bounds;
        let room = (room.0, (1.0 - self.task_share) * room.1);
        let filling = |room: (f64, f64)| (room.0 / width).min(room.1 / height);
        self.cell.unwrap_or_else(|| {
            // Arrows and walls grow with the cells, so the size is found by halving an interval.
            let (mut fits, mut overflows) = (0.0, filling(room));
            for _ in 0..20 {
                let cell = f64::midpoint(fits, overflows);
                if cell <= filling(self.surround.inside(room, cell, style)) {
                    fits = cell;
                } else {
                    overflows = cell;
                }
            }
            fits
        })
    }
}
