//! The wrap-around cover of a book: its back, spine and front, with bleed all round.

mod back;
mod front;
mod painter;

use std::io::Write;

use treadlight_maze::Maze;

use self::painter::Painter;
use super::document::Document;
use super::stock::Stock;
use crate::Error;
use crate::page::paper::POINTS_AN_INCH;
use crate::page::{pdf::Pdf, rect::Rect, surface::Surface, svg};
use crate::style::Colour;

/// What is cut off each outer edge.
const BLEED: f64 = 0.125 * POINTS_AN_INCH;

/// How a cover looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoverDesign {
    /// A maze as a sticker on rays of colour, among pictures.
    Rays,
    /// A bright maze on a dark ground.
    Night,
    /// A maze from edge to edge, under a band with the title.
    Pattern,
}

impl CoverDesign {
    /// Every design.
    pub const ALL: &[Self] = &[Self::Rays, Self::Night, Self::Pattern];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rays => "rays",
            Self::Night => "night",
            Self::Pattern => "pattern",
        }
    }
}

/// What a cover has beside its book's title, subtitle and author.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cover {
    /// How it looks.
    pub design: CoverDesign,
    /// Its other colours follow from this one.
    pub colour: Colour,
    /// The paper inside, which decides the spine.
    pub stock: Stock,
    /// A few words for the front, such as how many mazes there are.
    pub highlights: Vec<String>,
    /// Short lines for the back.
    pub selling_points: Vec<String>,
}

impl Cover {
    /// In the design's own colour, for white paper.
    pub fn new(design: CoverDesign) -> Self {
        Self {
            design,
            colour: Colour(match design {
                CoverDesign::Rays => [0x12, 0x83, 0xc9],
                CoverDesign::Night => [0x2a, 0x5c, 0xc8],
                CoverDesign::Pattern => [0xf5, 0x9f, 0x00],
            }),
            stock: Stock::default(),
            highlights: Vec::new(),
            selling_points: Vec::new(),
        }
    }
}

impl Document {
    /// The width and height of its cover with the bleed, in points.
    pub fn cover_size(&self, cover: &Cover) -> (f64, f64) {
        let ((width, height), spine) = (self.page_size(), cover.stock.spine(self.page_count()));
        (2.0 * (width + BLEED) + spine, height + 2.0 * BLEED)
    }

    /// Writes its cover as a PDF of one page, with one maze on the front and up to three on the back.
    pub fn write_cover_pdf(
        &self,
        cover: &Cover,
        front: &Maze,
        back: &[Maze],
        out: impl Write,
    ) -> Result<(), Error> {
        let booklet = &self.booklet;
        let mut pdf = Pdf::new(booklet.heading(), &booklet.author, &booklet.labels.language);
        pdf.add_page(self.cover_size(cover), |surface| {
            self.draw_cover(cover, front, back, surface)
        })?;
        pdf.finish(out)
    }

    /// Writes the same as SVG.
    pub fn write_cover_svg(
        &self,
        cover: &Cover,
        front: &Maze,
        back: &[Maze],
        out: impl Write,
    ) -> Result<(), Error> {
        svg::write(self.cover_size(cover), out, |surface| {
            self.draw_cover(cover, front, back, surface)
        })
    }

    fn draw_cover(
        &self,
        cover: &Cover,
        front: &Maze,
        back: &[Maze],
        surface: &mut dyn Surface,
    ) -> Result<(), Error> {
        let (width, height) = self.page_size();
        let panel = |left, width| Rect {
            left,
            top: BLEED,
            width,
            height,
        };
        let spine = panel(BLEED + width, cover.stock.spine(self.page_count()));
        let mut painter = Painter::new(self, cover, surface);
        // The front's art may reach past the fold, so the back is painted over it.
        painter.front(panel(spine.right(), width), front)?;
        painter.back(panel(BLEED, width), spine, back)?;
        painter.spine(spine)
    }
}
