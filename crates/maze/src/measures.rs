//! Figures about a maze, before and after it is carved.

/// Figures that describe a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// All cells.
    pub cells: usize,
    /// Cells with one passage.
    pub dead_ends: usize,
    /// Cells on the solution, both ends included.
    pub solution_length: usize,
    /// Cells on the solution, before the goal, with more than one way on.
    pub decisions: usize,
}

/// What is known of a maze before it is carved, which is enough to size its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// All cells.
    pub cells: usize,
    /// The width and height of the box that holds it.
    pub bounds: (f64, f64),
    /// How far apart two facing walls are, in cells.
    pub corridor: f64,
    /// Whether the cells are unit squares, with their corners at whole coordinates.
    pub has_square_cells: bool,
    /// Whether they are clipped to a picture's smooth outline.
    pub has_contour: bool,
    /// Whether the outer wall opens.
    pub has_doors: bool,
    /// Whether passages cross over and under.
    pub is_woven: bool,
    /// Whether the solution draws a picture.
    pub hides_picture: bool,
}
