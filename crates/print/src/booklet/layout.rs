//! Where things go on a page, in points from its top left.

/// Wider than any printer's unprintable edge.
pub(super) const MARGIN: f64 = 42.0;
const HEADER: f64 = 44.0;
const FOOTER: f64 = 26.0;
const GUTTER: f64 = 26.0;
/// The line above each maze, with its number.
pub(super) const CAPTION: f64 = 22.0;

/// A small maze is not blown up past cells of this size, which is about 18 mm.
const LARGEST_CELL: f64 = 52.0;
/// An answer can be followed down to cells of this size.
const SMALLEST_ANSWER_CELL: f64 = 4.0;
/// How much larger the mazes must come out to be worth turning the page sideways.
const LANDSCAPE_GAIN: f64 = 1.2;

/// A paper size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm
    #[default]
    A4,
    /// 8.5 × 11 inches
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// Its name in lower case, such as `"a4"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    fn points(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// A maze's top left and the size of its cells.
pub(super) struct Place {
    pub(super) left: f64,
    pub(super) top: f64,
    pub(super) cell: f64,
}

/// A page divided into equal boxes.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) page: (f64, f64),
    columns: usize,
    rows: usize,
}

impl Layout {
    /// The arrangement in which mazes of these bounds come out largest.
    pub(super) fn for_mazes(paper: Paper, per_page: usize, bounds: (f64, f64)) -> Self {
        let (width, height) = paper.points();
        let [upright, sideways] =
            [(width, height), (height, width)].map(|page| Self::best(page, per_page, bounds));
        if sideways.cell(bounds) > LANDSCAPE_GAIN * upright.cell(bounds) {
            sideways
        } else {
            upright
        }
    }

    /// As many answers to the same page as stay legible, and no more than there are.
    pub(super) fn for_answers(self, count: usize, bounds: (f64, f64)) -> Self {
        let fewest = self.per_page().max(2);
        let suits = |layout: &Self| {
            layout.per_page() <= count + 1 && layout.cell(bounds) >= SMALLEST_ANSWER_CELL
        };
        let crowded = [6, 4]
            .into_iter()
            .filter(|&per_page| per_page > fewest)
            .map(|per_page| Self::best(self.page, per_page, bounds))
            .find(suits);
        crowded.unwrap_or_else(|| Self::best(self.page, fewest.min(count), bounds))
    }

    fn best(page: (f64, f64), per_page: usize, bounds: (f64, f64)) -> Self {
        let layouts = (1..=per_page)
            .filter(|&columns| per_page.is_multiple_of(columns))
            .map(|columns| Self {
                page,
                columns,
                rows: per_page / columns,
            });
        layouts
            .max_by(|one, other| {
                one.fitting_cell(bounds)
                    .total_cmp(&other.fitting_cell(bounds))
            })
            .expect("one column always divides")
    }

    pub(super) fn per_page(self) -> usize {
        self.columns * self.rows
    }

    /// The room for one maze, under its caption.
    fn room(self) -> (f64, f64) {
        let share = |length: f64, parts: usize| (length + GUTTER) / parts as f64 - GUTTER;
        let (width, height) = (
            self.page.0 - 2.0 * MARGIN,
            self.page.1 - 2.0 * MARGIN - HEADER - FOOTER,
        );
        (
            share(width, self.columns),
            share(height, self.rows) - CAPTION,
        )
    }

    fn fitting_cell(self, bounds: (f64, f64)) -> f64 {
        (self.room().0 / bounds.0).min(self.room().1 / bounds.1)
    }

    fn cell(self, bounds: (f64, f64)) -> f64 {
        self.fitting_cell(bounds).min(LARGEST_CELL)
    }

    /// Centres a maze in one of the boxes, which are numbered in reading order.
    pub(super) fn place(self, number: usize, bounds: (f64, f64)) -> Place {
        let ((width, height), cell) = (self.room(), self.cell(bounds));
        let (column, row) = (
            (number % self.columns) as f64,
            (number / self.columns) as f64,
        );
        Place {
            left: MARGIN + column * (width + GUTTER) + (width - cell * bounds.0) / 2.0,
            top: MARGIN
                + HEADER
                + CAPTION
                + row * (height + CAPTION + GUTTER)
                + (height - cell * bounds.1) / 2.0,
            cell,
        }
    }
}
