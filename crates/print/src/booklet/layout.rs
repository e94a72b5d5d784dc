//! Where things go on a page, in points from its top left.

use super::furniture::Furniture;
use super::puzzle::Puzzle;
use super::settings::Booklet;
use crate::page::paper::POINTS_AN_INCH;
use crate::page::rect::Rect;

/// Wider than any printer's unprintable edge, and than print-on-demand guides ask for.
pub(super) const MARGIN: f64 = 0.5 * POINTS_AN_INCH;
/// It has this height whatever the title is, so that a title never changes a maze's size.
pub(super) const HEADER: f64 = 34.0;
const FOOTER: f64 = 14.0;
const BOOK_FOOTER: f64 = 24.0;
/// The line above each maze, with its number.
const CAPTION: f64 = 24.0;
const BOOK_CAPTION: f64 = 30.0;
/// Between the boxes of a page.
const SPACING: f64 = 22.0;
/// How much larger the mazes must come out to be worth turning the page sideways.
const LANDSCAPE_GAIN: f64 = 1.2;

/// A page divided into equal boxes.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub(super) page: (f64, f64),
    /// The margin at the binding.
    inside: f64,
    header: f64,
    pub(super) caption: f64,
    footer: f64,
    columns: usize,
    rows: usize,
}

impl Layout {
    /// The arrangement in which `count` mazes of these proportions come out largest.
    pub fn new(booklet: &Booklet, count: usize, bounds: (f64, f64)) -> Self {
        use Furniture::*;
        let room_for = |pieces: &[Furniture], height: f64| {
            let is_needed = pieces.iter().any(|&piece| booklet.shows(piece));
            if is_needed { height } else { 0.0 }
        };
        let caption = [Numbers, Difficulty, Instruction, Seed, References];
        let (width, height) = booklet.paper.points();
        let sheet = Self {
            page: (width, height),
            inside: MARGIN,
            header: room_for(&[Title, Name], HEADER),
            caption: room_for(&caption, CAPTION),
            footer: room_for(&[Key, PageNumbers], FOOTER),
            columns: 1,
            rows: 1,
        };
        if booklet.is_book {
            let book = Self {
                inside: inside_margin(count, booklet),
                header: 0.0,
                caption: room_for(&caption, BOOK_CAPTION),
                footer: room_for(&[Title, PageNumbers], BOOK_FOOTER),
                ..sheet
            };
            return book.divided(booklet.per_page, bounds);
        }
        let [upright, sideways] = [(width, height), (height, width)]
            .map(|page| Self { page, ..sheet }.divided(booklet.per_page, bounds));
        if sideways.scale(bounds) > LANDSCAPE_GAIN * upright.scale(bounds) {
            sideways
        } else {
            upright
        }
    }

    /// The same for mazes whose sizes are settled.
    pub fn around(booklet: &Booklet, puzzles: &[Puzzle]) -> Self {
        Self::new(booklet, puzzles.len(), common_bounds(puzzles))
    }

    /// The same page with another number of boxes, arranged to suit mazes of these proportions.
    pub(super) fn divided(self, per_page: usize, bounds: (f64, f64)) -> Self {
        let per_page = per_page.max(1);
        let layouts = (1..=per_page)
            .filter(|&columns| per_page.is_multiple_of(columns))
            .map(|columns| Self {
                columns,
                rows: per_page / columns,
                ..self
            });
        layouts
            .max_by(|one, other| one.scale(bounds).total_cmp(&other.scale(bounds)))
            .expect("one column always divides")
    }

    pub(super) fn per_page(self) -> usize {
        self.columns * self.rows
    }

    /// The room for one maze, under its caption, in points.
    pub fn room(self) -> (f64, f64) {
        let share = |length: f64, parts: usize| (length + SPACING) / parts as f64 - SPACING;
        let Rect { width, height, .. } = self.content(1);
        (
            share(width, self.columns),
            share(height - self.header - self.footer, self.rows) - self.caption,
        )
    }

    fn scale(self, bounds: (f64, f64)) -> f64 {
        (self.room().0 / bounds.0).min(self.room().1 / bounds.1)
    }

    /// What lies inside the margins of the page of that number. Odd pages are bound on the left.
    pub(super) fn content(self, page: usize) -> Rect {
        Rect {
            left: if page % 2 == 1 { self.inside } else { MARGIN },
            top: MARGIN,
            width: self.page.0 - self.inside - MARGIN,
            height: self.page.1 - 2.0 * MARGIN,
        }
    }

    /// The room in one of a page's boxes, which are numbered in reading order.
    pub(super) fn room_at(self, page: usize, position: usize) -> Rect {
        let ((width, height), content) = (self.room(), self.content(page));
        let (column, row) = (position % self.columns, position / self.columns);
        Rect {
            left: content.left + column as f64 * (width + SPACING),
            top: content.top
                + self.header
                + self.caption
                + row as f64 * (height + self.caption + SPACING),
            width,
            height,
        }
    }
}

/// A thicker book opens less flat. The margin decides the size of the mazes, and so the number of
/// pages of answers, which is why it goes by an estimate.
fn inside_margin(mazes: usize, booklet: &Booklet) -> f64 {
    const OTHER_PAGES: usize = 12;
    let (per_page, sides) = (booklet.per_page, 1 + usize::from(booklet.has_blank_backs));
    let inches = match sides * mazes / per_page.max(1) + mazes / per_page.max(4) + OTHER_PAGES {
        ..=150 => 0.75,
        151..=400 => 1.0,
        401..=600 => 1.125,
        _ => 1.25,
    };
    inches * POINTS_AN_INCH
}

/// The smallest box that holds each of them, in cells.
pub(super) fn common_bounds(puzzles: &[Puzzle]) -> (f64, f64) {
    let bounds = puzzles.iter().map(|puzzle| puzzle.summary.bounds);
    bounds.fold((0.0, 0.0), |most, next| {
        (next.0.max(most.0), next.1.max(most.1))
    })
}
