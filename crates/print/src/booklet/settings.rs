//! What is asked of a booklet.

use super::furniture::Furniture;
use super::labels::Labels;
use crate::page::paper::Paper;
use crate::style::Style;
use crate::typeset::{self, tidy};
use crate::{Error, Fonts};

/// Describes a PDF booklet.
///
/// ```
/// use treadlight_maze::Spec;
/// use treadlight_print::{Booklet, Paper};
///
/// let mazes: Vec<_> = Spec::new().size(12).series(30)?.iter().collect::<Result<_, _>>()?;
/// let booklet = Booklet::new().title("Class 3").paper(Paper::LETTER).per_page(2).answers(true);
///
/// let mut pages = 0;
/// booklet.write_with_progress(&mazes, std::io::sink(), |done, _total| pages = done)?;
/// assert_eq!(pages, 15 + 5);
/// # Ok::<(), treadlight_print::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Booklet {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) author: String,
    pub(super) copyright: String,
    pub(super) instruction: String,
    pub(super) labels: Labels,
    pub(super) paper: Paper,
    pub(super) per_page: usize,
    answers: bool,
    pub(super) is_book: bool,
    is_for_children: bool,
    pub(super) has_blank_backs: bool,
    pub(super) fewest_pages: usize,
    left_out: Vec<Furniture>,
    pub(super) style: Style,
}

impl Default for Booklet {
    fn default() -> Self {
        Self {
            title: String::new(),
            labels: Labels::default(),
            subtitle: String::new(),
            author: String::new(),
            copyright: String::new(),
            instruction: String::new(),
            paper: Paper::default(),
            is_book: false,
            is_for_children: false,
            has_blank_backs: false,
            fewest_pages: 0,
            left_out: Vec::new(),
            per_page: 1,
            answers: false,

            style: Style::new(),
        }
    }
}

impl Booklet {
    /// How many mazes a page may hold.
    pub const PER_PAGE: &[usize] = &[1, 2, 4, 6];
    /// The most mazes in a booklet.
    pub const MAX_MAZES: usize = 10_000;
    /// The most cells in all its mazes together. Unlike other formats, a PDF is built in memory.
    pub const MAX_CELLS: u64 = 20_000_000;
    /// The most characters in a title, and in each other text that is set.
    pub const MAX_TITLE_LENGTH: usize = 80;

    /// One maze to an A4 page, with no answers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the title, which heads every page. An empty one becomes [`Labels::untitled`].
    pub fn title(self, title: impl AsRef<str>) -> Self {
        Self {
            title: tidy(title.as_ref()),
            ..self
        }
    }

    /// Sets the booklet's own words, as for another language.
    pub fn labels(self, labels: Labels) -> Self {
        Self { labels, ..self }
    }

    /// Sets the paper size. Pages turn sideways when that suits the mazes much better.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets whether it is the interior of a bound book: in black ink, with mirrored margins, a title
    /// page, a section for each run of mazes of one difficulty, and answers. No page is turned.
    pub fn book(self, is_book: bool) -> Self {
        Self { is_book, ..self }
    }

    /// Sets the line under the title on a book's title page.
    pub fn subtitle(self, subtitle: impl AsRef<str>) -> Self {
        Self {
            subtitle: tidy(subtitle.as_ref()),
            ..self
        }
    }

    /// Sets the name at the foot of a book's title page.
    pub fn author(self, author: impl AsRef<str>) -> Self {
        Self {
            author: tidy(author.as_ref()),
            ..self
        }
    }

    /// Sets what follows the © on a book's copyright page, such as a year and a name. Without it,
    /// the author does.
    pub fn copyright(self, holder: impl AsRef<str>) -> Self {
        Self {
            copyright: tidy(holder.as_ref().trim().trim_start_matches('©')),
            ..self
        }
    }

    /// Sets the line that says what to do, in place of each maze's own.
    pub fn instruction(self, instruction: impl AsRef<str>) -> Self {
        Self {
            instruction: tidy(instruction.as_ref()),
            ..self
        }
    }

    /// Sets whether a book is for children, and so has a page for its owner's name.
    pub fn for_children(self, is_for_children: bool) -> Self {
        Self {
            is_for_children,
            ..self
        }
    }

    /// Sets whether a book's mazes have nothing on their backs, where felt pens would show through.
    pub fn blank_backs(self, has_blank_backs: bool) -> Self {
        Self {
            has_blank_backs,
            ..self
        }
    }

    /// Fills a shorter booklet up to so many pages, with dots to draw mazes on.
    pub fn fewest_pages(self, fewest_pages: usize) -> Self {
        Self {
            fewest_pages,
            ..self
        }
    }

    /// Leaves these out, and gives the mazes any room that is freed.
    pub fn without(self, pieces: impl IntoIterator<Item = Furniture>) -> Self {
        Self {
            left_out: pieces.into_iter().collect(),
            ..self
        }
    }

    /// Sets the mazes a page, to one of [`PER_PAGE`](Self::PER_PAGE).
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page, ..self }
    }

    /// Sets whether answers follow at the back, several to a page.
    pub fn answers(self, answers: bool) -> Self {
        Self { answers, ..self }
    }

    /// Sets how walls are drawn. A page has no background of its own.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// With [`Style::check`], checks all that [`write`](Self::write) would, before the mazes are made.
    pub fn check(&self, mazes: usize, cells_in_all: u64, fonts: &Fonts) -> Result<(), Error> {
        let texts = [
            &self.title,
            &self.subtitle,
            &self.author,
            &self.copyright,
            &self.instruction,
        ];
        let length = texts
            .map(|text| text.chars().count())
            .into_iter()
            .fold(0, usize::max);
        if length > Self::MAX_TITLE_LENGTH {
            Err(Error::TitleTooLong {
                length,
                limit: Self::MAX_TITLE_LENGTH,
            })
        } else if !Self::PER_PAGE.contains(&self.per_page) {
            Err(Error::BadPerPage {
                count: self.per_page,
            })
        } else if !(1..=Self::MAX_MAZES).contains(&mazes) {
            Err(Error::BadMazeCount {
                count: mazes,
                limit: Self::MAX_MAZES,
            })
        } else if cells_in_all > Self::MAX_CELLS {
            Err(Error::BookletTooLarge {
                cells: cells_in_all,
                limit: Self::MAX_CELLS,
            })
        } else {
            (texts.into_iter()).try_for_each(|text| typeset::check(text, fonts))
        }
    }

    pub(super) fn heading(&self) -> &str {
        if self.title.is_empty() {
            &self.labels.untitled
        } else {
            &self.title
        }
    }

    /// Whether that piece is printed.
    pub fn shows(&self, piece: Furniture) -> bool {
        use Furniture::*;
        !self.left_out.contains(&piece)
            && match piece {
                Name | Key | Seed => !self.is_book,
                TitlePage | Sections => self.is_book,
                Copyright => self.is_book && !(self.copyright.is_empty() && self.author.is_empty()),
                BelongsTo => self.is_book && self.is_for_children,
                Contents => self.is_book && self.shows(PageNumbers),
                References => self.is_book && self.shows(PageNumbers) && self.shows(Answers),
                Answers => self.answers || self.is_book,
                _ => true,
            }
    }
}
