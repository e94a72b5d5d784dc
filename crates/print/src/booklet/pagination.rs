//! Which pages a booklet has, and what each holds.

use std::ops::Range;

use treadlight_maze::Difficulty;

use super::furniture::Furniture;
use super::settings::Booklet;

#[derive(Clone, Debug)]
pub(super) enum Page {
    Mazes(Range<usize>),
    Answers(Range<usize>),
    Title,
    Copyright,
    BelongsTo,
    Contents,
    /// It opens the section of that index.
    Opening(usize),
    /// Dots to draw a maze on, which fill a book up.
    Dots,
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

#[derive(Default)]
pub(super) struct Pagination {
    pub(super) pages: Vec<Page>,
    pub(super) sections: Vec<Section>,
    pub(super) maze_pages: Vec<usize>,
    pub(super) answer_pages: Vec<usize>,
}

impl Booklet {
    /// How many pages it has for mazes of these difficulties, with so many answers to a page.
    pub fn page_count(&self, levels: &[Option<Difficulty>], answers_a_page: usize) -> usize {
        Pagination::new(self, levels, answers_a_page).pages.len()
    }
}

impl Pagination {
    pub(super) fn new(
        booklet: &Booklet,
        levels: &[Option<Difficulty>],
        answers_a_page: usize,
    ) -> Self {
        let mut all = Self::default();
        for (piece, page) in [
            (Furniture::TitlePage, Page::Title),
            (Furniture::Copyright, Page::Copyright),
            (Furniture::BelongsTo, Page::BelongsTo),
            (Furniture::Contents, Page::Contents),
        ] {
            if booklet.shows(piece) {
                // The copyright is on the back of the title.
                if piece != Furniture::Copyright {
                    all.finish_leaf(booklet);
                }
                all.pages.push(page);
            }
        }
        let (mut parts, mut first) = (Vec::new(), 0);
        for run in levels.chunk_by(|one, next| !booklet.is_book || one == next) {
            parts.push((Subject::Mazes(run[0]), first..first + run.len()));
            first += run.len();
        }
        let has_several = parts.len() > 1;
        if booklet.shows(Furniture::Answers) {
            parts.push((Subject::Answers, 0..levels.len()));
        }
        for (index, (subject, mazes)) in parts.into_iter().enumerate() {
            let has_opening =
                booklet.shows(Furniture::Sections) && (has_several || subject == Subject::Answers);
            if has_opening || index == 0 || booklet.has_blank_backs {
                all.finish_leaf(booklet);
            }
            all.sections.push(Section {
                subject,
                mazes: mazes.clone(),
                first_page: all.pages.len() + 1,
            });
            if has_opening {
                all.pages.push(Page::Opening(index));
            }
            match subject {
                Subject::Mazes(_) => all.add_mazes(booklet, mazes),
                Subject::Answers => all.add_answers(mazes, answers_a_page),
            }
        }
        if booklet.has_blank_backs && !booklet.shows(Furniture::Answers) {
            all.finish_leaf(booklet);
        }
        let filled = all.pages.len().max(booklet.fewest_pages);
        all.pages.resize(filled, Page::Dots);
        all.finish_leaf(booklet);
        all
    }

    fn add_mazes(&mut self, booklet: &Booklet, mazes: Range<usize>) {
        for part in divided(mazes, booklet.per_page) {
            if booklet.has_blank_backs {
                self.finish_leaf(booklet);
            }
            self.maze_pages.resize(part.end, self.pages.len() + 1);
            self.pages.push(Page::Mazes(part));
        }
    }

    fn add_answers(&mut self, mazes: Range<usize>, per_page: usize) {
        for part in divided(mazes, per_page) {
            self.answer_pages.resize(part.end, self.pages.len() + 1);
            self.pages.push(Page::Answers(part));
        }
    }

    /// Makes a book's next page a right-hand one.
    fn finish_leaf(&mut self, booklet: &Booklet) {
        if booklet.is_book && self.pages.len() % 2 == 1 {
            self.pages.push(Page::Blank);
        }
    }
}

fn divided(mazes: Range<usize>, per_page: usize) -> impl Iterator<Item = Range<usize>> {
    let (end, per_page) = (mazes.end, per_page.max(1));
    (mazes.step_by(per_page)).map(move |first| first..end.min(first + per_page))
}
