//! What a printer on demand binds, by Amazon KDP's figures for paperbacks.

use crate::page::paper::{POINTS_AN_INCH, Paper};

/// The paper inside a book, which decides how thick it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stock {
    /// For black ink.
    #[default]
    White,
    /// For black ink, and thicker.
    Cream,
    /// For premium colour.
    Colour,
}

impl Stock {
    /// Every stock.
    pub const ALL: &[Self] = &[Self::White, Self::Cream, Self::Colour];
    /// No thinner book is bound.
    pub const FEWEST_PAGES: usize = 24;
    /// No thicker book is bound, of any size or stock.
    pub const MOST_PAGES: usize = 828;

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Cream => "cream",
            Self::Colour => "colour",
        }
    }

    /// The width of the spine of so many pages, in points.
    pub fn spine(self, pages: usize) -> f64 {
        let inches = match self {
            Self::White => 0.002_252,
            Self::Cream => 0.002_5,
            Self::Colour => 0.002_347,
        };
        pages as f64 * inches * POINTS_AN_INCH
    }

    /// The most pages of that size that are bound. There are none unless it is from 4 to 8.5 inches
    /// wide, and from 6 to 11.69 high.
    pub fn most_pages(self, paper: Paper) -> Option<usize> {
        let (width, height) = paper.points();
        let [width, height] = [width, height].map(|side| (100.0 * side / POINTS_AN_INCH).round());
        let [white, cream, colour] = match (width as u32, height as u32) {
            (400..=800, 600..=1169) => [Self::MOST_PAGES, 776, Self::MOST_PAGES],
            (801..=825, 600..=1169) => [800, 750, 800],
            (826..=827, 600..=1169) => [780, 730, 590],
            (828..=850, 600..=1169) => [590, 550, 590],
            _ => return None,
        };
        Some(match self {
            Self::White => white,
            Self::Cream => cream,
            Self::Colour => colour,
        })
    }
}
