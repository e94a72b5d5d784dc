//! What an exercise's sheet says round its maze.

/// The words of an exercise, in the language of its booklet.
#[derive(Clone, Debug, Default)]
pub struct Task {
    /// The heading, unless the booklet has a title.
    pub title: String,
    /// What to do.
    pub instruction: String,
    /// The child who gets the sheet. Otherwise a line is left for a name.
    pub child: Option<String>,
    /// The word before the line for the date.
    pub date_label: String,
    /// Those that are too long for a cell. Each is printed beside its box.
    pub questions: Vec<String>,
    /// There is a box for each, and the key has them.
    pub answers: Vec<String>,
    /// From 1. It is shown as so many dots, which a teacher knows to look for.
    pub level: usize,
}

impl Task {
    /// The share of a maze's room that goes to the instruction and the boxes.
    pub const fn share_of_room(has_questions: bool) -> f64 {
        if has_questions { 0.37 } else { 0.17 }
    }
}
