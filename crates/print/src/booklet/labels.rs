//! The words that a booklet prints.

use treadlight_maze::Difficulty;

/// A booklet's own words, in English by default. The font has Latin letters and Hangul.
///
/// ```
/// use treadlight_print::{Booklet, Labels};
///
/// let mut labels = Labels::default();
/// labels.goal = "Treasure".into();
/// let booklet = Booklet::new().labels(labels);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Labels {
    /// The tag of their language, such as `en`, for screen readers.
    pub language: String,
    /// The heading of a booklet that has no title.
    pub untitled: String,
    /// Marks the pages of answers.
    pub answers: String,
    /// Stands before the line for a name.
    pub name: String,
    /// Explains the start's mark.
    pub start: String,
    /// Explains the goal's mark.
    pub goal: String,
    /// Stands before each maze's seed.
    pub seed: String,
    /// Stands over an easy maze.
    pub easy: String,
    /// Stands over a medium maze.
    pub medium: String,
    /// Stands over a hard maze.
    pub hard: String,
}

impl Default for Labels {
    fn default() -> Self {
        Self {
            language: "en".into(),
            untitled: "Mazes".into(),
            answers: "Answers".into(),
            name: "Name".into(),
            start: "Start".into(),
            goal: "Goal".into(),
            seed: "seed".into(),
            easy: "Easy".into(),
            medium: "Medium".into(),
            hard: "Hard".into(),
        }
    }
}

impl Labels {
    pub(super) fn difficulty(&self, difficulty: Difficulty) -> Option<&str> {
        match difficulty {
            Difficulty::Easy => Some(&self.easy),
            Difficulty::Medium => Some(&self.medium),
            Difficulty::Hard => Some(&self.hard),
            _ => None,
        }
    }
}
