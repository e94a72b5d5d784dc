//! A booklet whose mazes have their pages.

use std::{collections::HashSet, ops::Range};

use super::layout::{Layout, common_bounds};
use super::pagination::{Page, Pagination, Section};
use super::puzzle::Puzzle;
use super::settings::Booklet;
use crate::{Error, Fonts};

/// An answer can be followed down to corridors of this many points.
const NARROWEST_ANSWER: f64 = 4.0;
/// The same for one with text in its cells.
const NARROWEST_LABELLED: f64 = 24.0;
/// Under this, the thinnest line that a book may have would fill a third of a corridor.
const NARROWEST_IN_A_BOOK: f64 = 2.25;

/// A booklet that is laid out. Pages are numbered from 1 and mazes from 0, and methods panic on a
/// number out of range.
#[derive(Clone, Debug)]
pub struct Document {
    pub(super) fonts: Fonts,
    pub(super) booklet: Booklet,
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) layout: Layout,
    pub(super) answer_layout: Layout,
    pub(super) pages: Vec<Page>,
    pub(super) sections: Vec<Section>,
    /// For each maze, its page, and that of its answer.
    pub(super) maze_pages: Vec<usize>,
    pub(super) answer_pages: Vec<usize>,
}

impl Document {
    /// Checks the booklet and its limits, and numbers the pages.
    pub fn new(
        booklet: Booklet,
        layout: Layout,
        puzzles: Vec<Puzzle>,
        fonts: Fonts,
    ) -> Result<Self, Error> {
        let cells = puzzles.iter().map(|puzzle| puzzle.summary.cells as u64);
        booklet.check(puzzles.len(), cells.sum(), &fonts)?;
        (puzzles.iter()).try_for_each(|puzzle| booklet.style.check(&puzzle.summary))?;
        let narrowest = narrowest_corridor(&booklet, layout, puzzles.iter().cloned());
        if narrowest <= 0.0 {
            return Err(Error::NoRoomOnPage);
        } else if booklet.is_book && narrowest < NARROWEST_IN_A_BOOK {
            return Err(Error::TooFineForBook);
        }
        let answer_layout = answer_layout(&booklet, layout, &puzzles);
        let levels = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.difficulty));
        let all = Pagination::new(&booklet, &levels, answer_layout.per_page());
        Ok(Self {
            fonts,
            booklet,
            puzzles,
            layout,
            answer_layout,
            pages: all.pages,
            sections: all.sections,
            maze_pages: all.maze_pages,
            answer_pages: all.answer_pages,
        })
    }

    /// How many pages there are.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The mazes that a page shows, whether solved or not.
    pub fn mazes_on(&self, page: usize) -> Range<usize> {
        match &self.pages[page - 1] {
            Page::Mazes(mazes) | Page::Answers(mazes) => mazes.clone(),
            _ => 0..0,
        }
    }

    /// Whether a page shows its mazes solved.
    pub fn has_answers_on(&self, page: usize) -> bool {
        matches!(self.pages[page - 1], Page::Answers(_))
    }

    /// The width and height of every page, in points.
    pub fn page_size(&self) -> (f64, f64) {
        self.layout.page
    }

    /// How many answers share a page.
    pub fn answers_a_page(&self) -> usize {
        self.answer_layout.per_page()
    }

    /// How many pages were added to reach its [fewest](Booklet::fewest_pages).
    pub fn spare_pages(&self) -> usize {
        let spare = self.pages.iter().filter(|page| matches!(page, Page::Dots));
        spare.count()
    }

    /// The pictures at its mazes' doors, each once, with those who set out first.
    pub(super) fn pictures(&self) -> Vec<char> {
        let stories = self.puzzles.iter().filter_map(|it| it.story.as_ref());
        let (travellers, mut seen) = (stories.clone().map(|it| it.traveller), HashSet::new());
        let all = (travellers.take(2)).chain(stories.map(|it| it.destination));
        all.filter(|&picture| seen.insert(picture)).collect()
    }
}

/// In points.
fn narrowest_corridor(
    booklet: &Booklet,
    layout: Layout,
    puzzles: impl Iterator<Item = Puzzle>,
) -> f64 {
    puzzles
        .map(|puzzle| puzzle.summary.corridor * puzzle.cell_in(layout.room(), booklet.style))
        .fold(f64::INFINITY, f64::min)
}

/// As many answers to a page as stay legible, and no more than there are.
fn answer_layout(booklet: &Booklet, layout: Layout, puzzles: &[Puzzle]) -> Layout {
    let (count, bounds) = (puzzles.len(), common_bounds(puzzles));
    let narrowest =
        |layout| narrowest_corridor(booklet, layout, puzzles.iter().map(Puzzle::answer));
    let fewest = layout.per_page().max(2);
    let legible = match puzzles.iter().any(|puzzle| puzzle.task.is_some()) {
        true => NARROWEST_LABELLED,
        false => NARROWEST_ANSWER,
    };
    let crowded = [6, 4]
        .into_iter()
        .filter(|&per_page| per_page > fewest && per_page <= count + 1)
        .map(|per_page| layout.divided(per_page, bounds))
        .find(|&layout| narrowest(layout) >= legible);
    let least = if booklet.is_book {
        NARROWEST_IN_A_BOOK
    } else {
        0.0
    };
    let roomy = layout.divided(fewest.min(count), bounds);
    crowded.unwrap_or_else(|| {
        if narrowest(roomy) > least {
            roomy
        } else {
            layout
        }
    })
}
