//! The words that a booklet prints.

use std::fmt::Display;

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
    /// Stands over an expert maze.
    pub expert: String,
    /// Heads a book's contents.
    pub contents: String,
    /// Stands under the line of copyright.
    pub rights: String,
    /// Stands over the line for a book's owner.
    pub belongs_to: String,
    /// Heads a page of dots.
    pub draw_your_own: String,
    /// Stands over a maze in a book. Here and below, `{number}` is filled in.
    pub maze: String,
    /// Says which mazes a section has.
    pub mazes: String,
    /// Leads from an answer to its maze.
    pub page: String,
    /// Leads from a maze to its answer.
    pub answer_on_page: String,
    /// The instruction for a maze with doors.
    pub follow_arrows: String,
    /// Explains woven mazes.
    pub cross_bridges: String,
    /// The instruction for a child's own name.
    pub through_name: String,
    /// The instruction for any other word.
    pub through_letters: String,
    /// The instruction for a hidden picture.
    pub colour_the_way: String,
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
            expert: "Expert".into(),
            contents: "Contents".into(),
            rights: "All rights reserved.".into(),
            belongs_to: "This book belongs to".into(),
            draw_your_own: "Draw your own maze".into(),
            maze: "Maze {number}".into(),
            mazes: "Mazes {number}".into(),
            page: "page {number}".into(),
            answer_on_page: "Answer on page {number}".into(),
            follow_arrows: "Go in at one arrow and out at the other.".into(),
            cross_bridges: "Where two paths cross, one goes under the other.".into(),
            through_name: "Find the way through your name.".into(),
            through_letters: "Find the way through the letters.".into(),
            colour_the_way: "Colour in the way to see the picture.".into(),
        }
    }
}

impl Labels {
    pub(super) fn difficulty(&self, difficulty: Difficulty) -> Option<&str> {
        match difficulty {
            Difficulty::Easy => Some(&self.easy),
            Difficulty::Medium => Some(&self.medium),
            Difficulty::Hard => Some(&self.hard),
            Difficulty::Expert => Some(&self.expert),
            _ => None,
        }
    }
}

pub(super) fn filled(pattern: &str, number: impl Display) -> String {
    pattern.replace("{number}", &number.to_string())
}
