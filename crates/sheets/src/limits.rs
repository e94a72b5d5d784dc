//! How much may be asked for, beyond the range of each option.

use treadlight_print::Booklet;

/// Who asks. The command runs on its user's own machine, and goes much further than a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Command,
    Page,
}

impl Reach {
    /// Of all the mazes of a booklet, with an outline counted as its whole box. A page has room for
    /// its most mazes on Letter paper, with walls 3 mm apart.
    pub const fn booklet_cells(self) -> u64 {
        match self {
            Self::Command => Booklet::MAX_CELLS,
            Self::Page => 1_200_000,
        }
    }

    pub const fn names(self) -> usize {
        match self {
            Self::Command => 500,
            Self::Page => PAGE_MAZES as usize,
        }
    }
}

pub const PAGE_SIDE: u64 = 200;
pub const PAGE_MAZES: u64 = 200;
/// Of a maze to walk. It is above every shape at the largest size, so only a mask can meet it.
pub const PAGE_CELLS: usize = 150_000;
/// The most that carving for one request may be estimated to take.
pub const PAGE_SECONDS: u64 = 5;
pub const PREVIEW_PAGES: usize = 12;
/// Of an option that takes several values.
pub const LIST_ITEMS: usize = 1000;
pub const SEARCH_CHARACTERS: usize = 60;

pub const UPLOAD_MEGABYTES: usize = 12;
/// A phone's camera gives 12 million, and some 24.
pub const UPLOAD_PIXELS: u64 = 26_000_000;
/// A mask's code holds any 200 × 200 squares, and its link still fits nginx's default of 8 KB.
pub const MASK_CODE_CHARACTERS: usize = 6800;
pub const MASK_CODE_SIDE: u32 = 1024;
/// Of an exercise as a link spells it, where a Hangul syllable takes nine bytes. A server reads 64 KB of a
/// request, which leaves room for the other options and the headers.
pub const EXERCISE_KILOBYTES: usize = 50;
