//! The shapes and kinds of maze that can take turns.

use treadlight_maze::Shape;

/// A shape, or a kind of maze that brings its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// As in a spec.
    Shape(Shape),
    /// A rectangle whose passages cross.
    Woven,
    /// A rectangle of hexagons.
    Honeycomb,
    /// A rectangle of triangles.
    Lattice,
    /// One of a few silhouettes.
    Picture,
}

impl Kind {
    /// Every kind, in the order in which a book mixes them: no two alike follow one another.
    pub const ALL: &[Self] = &[
        Self::Shape(Shape::Square),
        Self::Shape(Shape::Rings),
        Self::Honeycomb,
        Self::Shape(Shape::Circle),
        Self::Woven,
        Self::Picture,
        Self::Lattice,
        Self::Shape(Shape::Hexagon),
        Self::Shape(Shape::Triangle),
    ];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Shape(shape) => shape.name(),
            Self::Woven => "woven",
            Self::Honeycomb => "honeycomb",
            Self::Lattice => "lattice",
            Self::Picture => "picture",
        }
    }

    pub(crate) fn shape(self) -> Shape {
        match self {
            Self::Shape(shape) => shape,
            Self::Woven | Self::Picture => Shape::Square,
            Self::Honeycomb => Shape::Hexagon,
            Self::Lattice => Shape::Triangle,
        }
    }

    pub(crate) fn has_square_cells(self) -> bool {
        matches!(self.shape(), Shape::Square | Shape::Circle)
    }

    /// How many corridors must fit across its place for it to be worth a page of a book.
    pub(crate) fn fewest_corridors(self) -> f64 {
        match self {
            Self::Shape(Shape::Square) | Self::Honeycomb => 0.0,
            Self::Shape(Shape::Rings | Shape::Hexagon) => 7.0,
            Self::Shape(Shape::Circle) | Self::Lattice => 9.0,
            Self::Woven => 12.0,
            _ => 22.0,
        }
    }
}
