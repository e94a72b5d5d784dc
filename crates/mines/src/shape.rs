//! Which cells a hint counts.

/// The cells that a hint counts. Those off the board count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// The 3×3 square.
    Block,
    /// Five in a row.
    Row,
    /// Five in a column.
    Column,
    /// The cell and its four side neighbours.
    Plus,
    /// The cell and its four corner neighbours.
    X,
    /// The 3×3 square without the cells directly above and below.
    H,
    /// The 3×3 square without the cells directly left and right.
    I,
    /// Two to eight cells of the 3×3 square.
    Free(FreeCells),
}

/// Every shape but `Free`, with its name and its picture in a 5×5 square around the hint.
/// A name is also the shape's column in the tables.
#[rustfmt::skip]
pub(crate) const FIXED: &[(Shape, &str, Stencil)] = &[
    (Shape::Block,  "block",  Stencil::drawn("..... .###. .###. .###. .....")),
    (Shape::Row,    "row",    Stencil::drawn("..... ..... ##### ..... .....")),
    (Shape::Column, "column", Stencil::drawn("..#.. ..#.. ..#.. ..#.. ..#..")),
    (Shape::Plus,   "plus",   Stencil::drawn("..... ..#.. .###. ..#.. .....")),
    (Shape::X,      "x",      Stencil::drawn("..... .#.#. ..#.. .#.#. .....")),
    (Shape::H,      "h",      Stencil::drawn("..... .#.#. .###. .#.#. .....")),
    (Shape::I,      "i",      Stencil::drawn("..... .###. ..#.. .###. .....")),
];

pub(crate) const FREE_NAME: &str = "free";

impl Shape {
    /// Every shape but the free one.
    pub fn fixed() -> impl Iterator<Item = Self> {
        FIXED.iter().map(|fixed| fixed.0)
    }

    /// The cells counted, as `(dx, dy)` from the hint, column by column.
    pub fn offsets(self) -> impl Iterator<Item = (i32, i32)> {
        self.stencil().offsets()
    }

    /// The shape's name in JSON, such as `"row"`.
    pub fn name(self) -> &'static str {
        FIXED
            .iter()
            .find(|fixed| fixed.0 == self)
            .map_or(FREE_NAME, |fixed| fixed.1)
    }

    pub(crate) fn stencil(self) -> Stencil {
        match self {
            Self::Free(cells) => cells.0,
            _ => FIXED
                .iter()
                .find(|fixed| fixed.0 == self)
                .map_or(Stencil::EMPTY, |fixed| fixed.2),
        }
    }
}

/// The cells of a [`Shape::Free`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FreeCells(Stencil);

impl FreeCells {
    /// `None` unless these are two to eight different `(dx, dy)` within the 3×3 square.
    pub fn new(offsets: impl IntoIterator<Item = (i32, i32)>) -> Option<Self> {
        let mut stencil = Stencil::EMPTY;
        for (dx, dy) in offsets {
            if !(-1..=1).contains(&dx) || !(-1..=1).contains(&dy) {
                return None;
            }
            let cell = Stencil::at(dx, dy);
            if stencil.meets(cell) {
                return None;
            }
            stencil = stencil.with(cell);
        }
        (2..=8).contains(&stencil.len()).then_some(Self(stencil))
    }
}

/// A set of cells in the 5×5 square around a hint, as bits.
///
/// Columns lie 12 bits apart rather than 5, so that one shift carries a set into the square of a
/// hint up to four cells away with no bit wrapping into another column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stencil(u64);

impl Stencil {
    pub const EMPTY: Self = Self(0);
    pub const CENTRE: Self = Self::at(0, 0);
    /// How far a shape can reach from its hint.
    pub const REACH: i32 = 2;
    /// Every cell that some shape counts.
    pub const ANY: Self = {
        let (mut all, mut shape) = (Self::EMPTY, 0);
        while shape < FIXED.len() {
            all = all.with(FIXED[shape].2);
            shape += 1;
        }
        all
    };
    const COLUMN: i32 = 12;

    pub const fn at(dx: i32, dy: i32) -> Self {
        Self(1 << ((dx + Self::REACH) * Self::COLUMN + dy + Self::REACH))
    }

    const fn drawn(picture: &str) -> Self {
        let (mut stencil, mut index) = (Self::EMPTY, 0);
        while index < picture.len() as i32 {
            if picture.as_bytes()[index as usize] == b'#' {
                stencil = stencil.with(Self::at(index % 6 - Self::REACH, index / 6 - Self::REACH));
            }
            index += 1;
        }
        stencil
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn shared(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The same cells as seen from a hint `(dx, dy)` before this one. Cells outside that hint's
    /// square leave stray bits, so the result is only good for comparing with another stencil.
    pub fn moved(self, (dx, dy): (i32, i32)) -> Self {
        let bits = dx * Self::COLUMN + dy;
        Self(if bits >= 0 {
            self.0 << bits
        } else {
            self.0 >> -bits
        })
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn offsets(self) -> impl Iterator<Item = (i32, i32)> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            let (column, row) = (bit / Self::COLUMN as u32, bit % Self::COLUMN as u32);
            Some((column as i32 - Self::REACH, row as i32 - Self::REACH))
        })
    }
}
