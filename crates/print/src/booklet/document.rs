//! The pages of a booklet: which there are, and what each holds.

use std::ops::Range;

use treadlight_maze::Difficulty;

use super::furniture::Furniture;
use super::layout::{Layout, common_bounds};
use super::puzzle::Puzzle;
use super::settings::Booklet;
use crate::{Error, Fonts};

/// An answer can be followed down to corridors of this many points.
const NARROWEST_ANSWER: f64 = 4.0;
/// The same for one with text in its cells.
const NARROWEST_LABELLED: f64 = 24.0;
/// Under this, the thinnest line that a book may have would fill a third of a corridor.
const NARROWEST_IN_A_BOOK: f64 = 2.25;

#[derive(Clone, Debug)]
pub(super) enum Page {
    Mazes(Range<usize>),
    Answers(Range<usize>),
    Title,
    Contents,
    /// It opens the section of that index.
    Opening(usize),
    Blank,
}

/// A book's mazes of one difficulty, or its answers.
#[derive(Clone, Debug)]
pub(super) struct Section {
    pub(super) subject: Subject,
    pub(super) mazes: Range<usize>,
    pub(super) first_page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Mazes(Option<Difficulty>),
    Answers,
}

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
        let mut document = Self {
            answer_layout: answer_layout(&booklet, layout, &puzzles),
            fonts,
            booklet,
            puzzles,
            layout,
            pages: Vec::new(),
            sections: Vec::new(),
            maze_pages: Vec::new(),
            answer_pages: Vec::new(),
        };
        document.paginate();
        Ok(document)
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

    fn paginate(&mut self) {
        let is_book = self.booklet.is_book;
        if self.booklet.shows(Furniture::TitlePage) {
            self.pages.push(Page::Title);
        }
        let mut parts = Vec::new();
        let mut first = 0;
        let is_same_section =
            |one: &Puzzle, next: &Puzzle| !is_book || one.difficulty == next.difficulty;
        for run in self.puzzles.chunk_by(is_same_section) {
            parts.push((Subject::Mazes(run[0].difficulty), first..first + run.len()));
            first += run.len();
        }
        let has_several = parts.len() > 1;
        if self.booklet.shows(Furniture::Answers) {
            parts.push((Subject::Answers, 0..self.puzzles.len()));
        }
        if self.booklet.shows(Furniture::Contents) {
            self.pages.push(Page::Contents);
        }
        for (index, (subject, mazes)) in parts.into_iter().enumerate() {
            let has_opening = self.booklet.shows(Furniture::Sections)
                && (has_several || subject == Subject::Answers);
            if has_opening || index == 0 {
                self.finish_leaf();
            }
            self.sections.push(Section {
                subject,
                mazes: mazes.clone(),
                first_page: self.pages.len() + 1,
            });
            if has_opening {
                self.pages.push(Page::Opening(index));
            }
            self.add_pages(subject, mazes);
        }
        self.finish_leaf();
    }

    fn add_pages(&mut self, subject: Subject, mazes: Range<usize>) {
        let (layout, numbers, page): (_, _, fn(_) -> _) = match subject {
            Subject::Mazes(_) => (self.layout, &mut self.maze_pages, Page::Mazes),
            Subject::Answers => (self.answer_layout, &mut self.answer_pages, Page::Answers),
        };
        for first in mazes.clone().step_by(layout.per_page()) {
            let end = mazes.end.min(first + layout.per_page());
            self.pages.push(page(first..end));
            numbers.resize(end, self.pages.len());
        }
    }

    /// Makes a book's next page a right-hand one.
    fn finish_leaf(&mut self) {
        if self.booklet.is_book && self.pages.len() % 2 == 1 {
            self.pages.push(Page::Blank);
        }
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
