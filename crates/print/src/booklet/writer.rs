//! One page of a document, as it is drawn.

use std::io;

use treadlight_maze::Maze;

use super::document::Document;
use super::furniture::Furniture;
use crate::figure::Figure;
use crate::page::label::TextStyle;
use crate::page::rect::Rect;
use crate::page::sheet::{Place, Sheet};
use crate::page::surface::Surface;

pub(super) struct PageWriter<'a> {
    pub(super) document: &'a Document,
    pub(super) sheet: Sheet<'a>,
    pub(super) number: usize,
    /// What lies inside the margins.
    pub(super) content: Rect,
}

impl<'a> PageWriter<'a> {
    pub(super) fn new(document: &'a Document, number: usize, surface: &'a mut dyn Surface) -> Self {
        Self {
            document,
            sheet: Sheet {
                surface,
                place: Place::IN_POINTS,
                is_book: document.booklet.is_book,
                is_answers: document.has_answers_on(number),
            },
            number,
            content: document.layout.content(number),
        }
    }

    pub(super) fn shows(&self, piece: Furniture) -> bool {
        self.document.booklet.shows(piece)
    }

    /// Draws it at the sheet's place, solved if the page is one of answers.
    pub(super) fn paint_maze(&mut self, maze: &Maze) -> io::Result<()> {
        let figure = Figure {
            maze,
            style: self.document.booklet.style,
            has_solution: self.sheet.is_answers,
            labels: &[],
        };
        figure.paint(&mut self.sheet)
    }

    pub(super) fn regular(&self, size: f64) -> TextStyle<'a> {
        TextStyle::regular(&self.document.fonts, size)
    }

    pub(super) fn bold(&self, size: f64) -> TextStyle<'a> {
        TextStyle::bold(&self.document.fonts, size)
    }

    pub(super) fn quiet(&self, size: f64) -> TextStyle<'a> {
        TextStyle::quiet(&self.document.fonts, size)
    }
}
