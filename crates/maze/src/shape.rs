//! The list of shapes. A new one is a module that implements [`Grid`](crate::grid::Grid), an entry
//! at the end of the list, and an arm in `uncarved.rs`.

pub(crate) mod clipped;
pub(crate) mod hexagons;
pub(crate) mod rings;
pub(crate) mod squares;
pub(crate) mod triangles;
pub(crate) mod woven;

use crate::names::named;

named! {
    /// The outline of a maze and the form of its cells.
    #[derive(Default)]
    Shape {
        /// A rectangle of squares. The size is its width and height.
        #[default]
        Square = "square",
        /// Squares inside a disc. The size is its diameter.
        Circle = "circle",
        /// Concentric rings that split as they widen. The size counts them, the centre included.
        Rings = "rings",
        /// A triangle of triangles, whose size is the number of rows. They can also fill a mask or
        /// a rectangle.
        Triangle = "triangle",
        /// A hexagon of hexagons, whose size is the number of cells along a side. They can also
        /// fill a mask or a rectangle.
        Hexagon = "hexagon",
    }
}

impl Shape {
    /// The size used when none is given: a few hundred cells, which suits a page.
    pub const fn default_size(self) -> u32 {
        match self {
            Self::Square => 20,
            Self::Circle => 24,
            Self::Rings | Self::Hexagon => 12,
            Self::Triangle => 15,
        }
    }
}
