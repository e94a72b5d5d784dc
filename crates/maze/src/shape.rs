//! The list of shapes. A new one is a module that implements [`Grid`](crate::grid::Grid), and an
//! entry at the end of the list.

mod hexagons;
mod rings;
pub(crate) mod squares;
mod triangles;

use std::sync::Arc;

use crate::{Size, grow::Ground, names::named};

macro_rules! shapes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, default_size $size:literal, $grid:expr;)+) => {
        named! {
            /// The outline of a maze and the form of its cells.
            #[derive(Default)]
            Shape, "shape" { $($(#[$doc])* $variant = $name,)+ }
        }

        impl Shape {
            /// The size used when none is given: a few hundred cells, which suits a page.
            pub const fn default_size(self) -> u32 {
                match self {
                    $(Self::$variant => $size,)+
                }
            }

            /// Takes time and memory for each row, but none for each cell.
            pub(crate) fn grid(self, size: Size) -> Arc<dyn Ground> {
                match self {
                    $(Self::$variant => Arc::new($grid(size.width as usize, size.height as usize)),)+
                }
            }
        }
    };
}

shapes! {
    /// A rectangle of squares. The size is its width and height.
    #[default]
    Square = "square", default_size 20, squares::Squares::rectangle;
    /// Squares inside a disc. The size is its diameter.
    Circle = "circle", default_size 24, |size, _| squares::Squares::disc(size);
    /// Concentric rings that split as they widen. The size counts them, the centre included.
    Rings = "rings", default_size 12, |size, _| rings::Rings::new(size);
    /// A triangle of triangles. The size is the number of rows.
    Triangle = "triangle", default_size 15, |size, _| triangles::Triangles::new(size);
    /// A hexagon of hexagons. The size is the number of cells along a side.
    Hexagon = "hexagon", default_size 12, |size, _| hexagons::Hexagons::new(size);
}
