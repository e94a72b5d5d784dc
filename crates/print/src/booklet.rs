//! Numbered mazes on pages.
//!
//! [`Booklet::write`] is all that most programs need. To size mazes to their pages before they are
//! carved, ask a [`Layout`] for the room, describe each as a [`Puzzle`], and make a [`Document`].

mod book_pages;
mod cover;
mod document;
mod furniture;
mod labels;
mod layout;
mod maze_pages;
mod pagination;
mod pictures;
mod puzzle;
mod settings;
mod stock;
mod task;
mod task_pages;
mod writer;

use std::io::Write;

use treadlight_maze::Maze;

pub use self::cover::{Cover, CoverDesign};
pub use self::document::Document;
pub use self::furniture::Furniture;
pub use self::labels::Labels;
pub use self::layout::Layout;
use self::pagination::Page;
pub use self::puzzle::{DoorSides, Puzzle, Story, Surround};
pub use self::settings::Booklet;
pub use self::stock::Stock;
pub use self::task::Task;
use self::writer::PageWriter;
pub use crate::page::paper::POINTS_A_MILLIMETRE;
use crate::page::{pdf::Pdf, surface::Surface, svg};
use crate::{Error, Fonts};

impl Booklet {
    /// Writes the PDF.
    pub fn write(&self, mazes: &[Maze], out: impl Write) -> Result<(), Error> {
        self.write_with_progress(mazes, out, |_, _| ())
    }

    /// Writes the PDF, and tells `progress` after each page how many are done and how many there are.
    pub fn write_with_progress(
        &self,
        mazes: &[Maze],
        out: impl Write,
        progress: impl FnMut(usize, usize),
    ) -> Result<(), Error> {
        let puzzles: Vec<_> = mazes.iter().map(Puzzle::of).collect();
        let layout = Layout::around(self, &puzzles);
        Document::new(self.clone(), layout, puzzles, Fonts::embedded())?
            .write_pdf(mazes, out, progress)
    }
}

impl Document {
    /// Writes the PDF, given the maze of each puzzle. It tells `progress` after each page how many
    /// are done and how many there are.
    pub fn write_pdf(
        &self,
        mazes: &[Maze],
        out: impl Write,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<(), Error> {
        let booklet = &self.booklet;
        let mut pdf = Pdf::new(booklet.heading(), &booklet.author, &booklet.labels.language);
        for page in 1..=self.page_count() {
            let mazes = &mazes[self.mazes_on(page)];
            pdf.add_page(self.page_size(), |surface| self.draw(page, mazes, surface))?;
            progress(page, self.page_count());
        }
        pdf.finish(out)
    }

    /// Writes one page as SVG, given the [mazes on it](Self::mazes_on).
    pub fn write_svg(&self, page: usize, mazes: &[Maze], out: impl Write) -> Result<(), Error> {
        svg::write(self.page_size(), out, |surface| {
            self.draw(page, mazes, surface)
        })
    }

    fn draw(&self, page: usize, mazes: &[Maze], surface: &mut dyn Surface) -> Result<(), Error> {
        let mut writer = PageWriter::new(self, page, surface);
        match &self.pages[page - 1] {
            Page::Mazes(indexes) | Page::Answers(indexes) => writer.mazes(indexes.clone(), mazes),
            Page::Title => writer.title_page(),
            Page::Copyright => writer.copyright_page(),
            Page::BelongsTo => writer.belongs_to_page(),
            Page::Dots => writer.dots_page(),
            Page::Contents => writer.contents(),
            Page::Opening(section) => writer.opening(&self.sections[*section]),
            Page::Blank => Ok(()),
        }
    }
}
