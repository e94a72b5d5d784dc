//! Outlines to fill with a maze.

use std::{fmt, ops::Range, sync::Arc};

use crate::{Contour, Error, MAX_MASK_SIDE, Size};

/// Which squares of a rectangle are cells. Empty margins are trimmed away.
///
/// `treadlight-print` reads masks from text, pictures and words.
///
/// ```
/// use treadlight_maze::{Mask, Spec};
///
/// let frame = Mask::from_fn((9, 9), |x, y| !(3..6).contains(&x) || !(3..6).contains(&y))?;
/// assert_eq!(Spec::new().mask(frame).build()?.cell_count(), 72);
/// # Ok::<(), treadlight_maze::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    default_size: Size,
    cells: Arc<[bool]>,
    ends: Option<[Region; 2]>,
    contour: Option<Arc<Contour>>,
}

/// Columns and rows of a mask.
pub(crate) type Region = (Range<u32>, Range<u32>);

impl Mask {
    /// Asks `is_cell(x, y)` about each square. Fails if none is a cell, or if a side is over
    /// [`MAX_MASK_SIDE`].
    pub fn from_fn(
        size: impl Into<Size>,
        is_cell: impl Fn(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        Ok(Self::trimmed(size.into(), is_cell)?.0)
    }

    /// Also gives the column and row at which it starts.
    pub(crate) fn trimmed(
        size: Size,
        is_cell: impl Fn(u32, u32) -> bool,
    ) -> Result<(Self, (u32, u32)), Error> {
        if size.area() == 0 {
            return Err(Error::EmptyMask);
        }
        size.check_sides(MAX_MASK_SIDE)?;
        let rows = span(size.height, |y| (0..size.width).any(|x| is_cell(x, y)))
            .ok_or(Error::EmptyMask)?;
        let columns =
            span(size.width, |x| rows.clone().any(|y| is_cell(x, y))).ok_or(Error::EmptyMask)?;
        let size = Size::from((columns.len() as u32, rows.len() as u32));
        let corner = (columns.start, rows.start);
        let cells = rows
            .flat_map(|y| columns.clone().map(move |x| (x, y)))
            .map(|(x, y)| is_cell(x, y))
            .collect();
        let mask = Self {
            size,
            default_size: size,
            cells,
            ends: None,
            contour: None,
        };
        Ok((mask, corner))
    }

    /// Sets the size to use when the spec gives none, for a mask too fine to be one cell a square.
    #[must_use]
    pub fn with_default_size(self, size: impl Into<Size>) -> Self {
        Self {
            default_size: size.into(),
            ..self
        }
    }

    /// Says where a maze with doors is entered and where it is left, each as columns and rows of
    /// this mask. For a word those are its first letter and its last.
    #[must_use]
    pub fn with_ends(
        self,
        entrance: (Range<u32>, Range<u32>),
        exit: (Range<u32>, Range<u32>),
    ) -> Self {
        Self {
            ends: Some([entrance, exit]),
            ..self
        }
    }

    /// Gives it a smooth outline, to which square cells are clipped at any size up to
    /// [`MAX_CONTOUR_SIDE`](crate::MAX_CONTOUR_SIDE). Parts too thin for a corridor are shaded.
    /// Other cells, woven and hidden mazes, and sizes with no room for a corridor use its squares.
    #[must_use]
    pub fn with_contour(self, contour: Contour) -> Self {
        Self {
            contour: Some(Arc::new(contour)),
            ..self
        }
    }

    /// Whether it has been given one.
    pub fn has_contour(&self) -> bool {
        self.contour.is_some()
    }

    pub(crate) fn contour(&self) -> Option<&Contour> {
        self.contour.as_deref()
    }

    pub(crate) fn ends(&self) -> Option<&[Region; 2]> {
        self.ends.as_ref()
    }

    /// Its width and height in squares.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The size that it is scaled to fit when the spec gives none.
    pub fn default_size(&self) -> Size {
        self.default_size
    }

    /// Whether that square is a cell.
    pub fn contains(&self, x: u32, y: u32) -> bool {
        x < self.size.width
            && y < self.size.height
            && self.cells[(y * self.size.width + x) as usize]
    }

    /// Scaled to fit inside `frame`, as a spec of that size would, unless nothing is left of it.
    pub fn fitted(&self, frame: impl Into<Size>) -> Option<Self> {
        let frame = frame.into();
        frame.check_sides(MAX_MASK_SIDE).ok()?;
        let size = self.size_within(frame);
        if size == self.size {
            return Some(self.clone().with_default_size(size));
        }
        let fitted = Self::from_fn(size, |x, y| self.covers(x..x + 1, y, size)).ok()?;
        let scaled = |span: &Range<u32>, from: u32, to: u32| {
            span.start.min(from) * to / from..(span.end.min(from) * to).div_ceil(from)
        };
        let ends = self.ends.clone().map(|ends| {
            ends.map(|(columns, rows)| {
                (
                    scaled(&columns, self.size.width, fitted.size.width),
                    scaled(&rows, self.size.height, fitted.size.height),
                )
            })
        });
        Some(Self { ends, ..fitted })
    }

    /// The largest size with its proportions that fits inside `frame`.
    pub(crate) fn size_within(&self, frame: Size) -> Size {
        let Size { width, height } = self.size;
        let scaled = |side: u32, to: u32, from: u32| ((side * to + from / 2) / from).max(1);
        if frame.width * height <= frame.height * width {
            Size::from((frame.width, scaled(height, frame.width, width)))
        } else {
            Size::from((scaled(width, frame.height, height), frame.height))
        }
    }

    /// Whether some squares of a row would be mostly cells, if the mask were stretched to `size`.
    pub(crate) fn covers(&self, columns: Range<u32>, row: u32, size: Size) -> bool {
        // The old squares whose centres lie in the new ones or, when enlarging, the one under their centre.
        let source = |span: Range<u32>, from: u32, to: u32| {
            let [first, end] =
                [span.start, span.end].map(|edge| (2 * edge * from + to - 1) / (2 * to));
            let under = (span.start + span.end) * from / (2 * to);
            if from * (span.end - span.start) > to {
                first..end
            } else {
                under..under + 1
            }
        };
        let columns = source(columns, self.size.width, size.width);
        let rows = source(row..row + 1, self.size.height, size.height);
        let area = columns.len() * rows.len();
        let covered: usize = rows
            .map(|y| columns.clone().filter(|&x| self.contains(x, y)).count())
            .sum();
        // A little under half, so that a thin stroke across two squares survives.
        5 * covered >= 2 * area
    }
}

/// From the first place that is used to the last.
fn span(length: u32, is_used: impl Fn(u32) -> bool) -> Option<Range<u32>> {
    Some(
        (0..length).find(|&place| is_used(place))?..(0..length).rfind(|&place| is_used(place))? + 1,
    )
}

/// Writes it as a text mask, with `#` for a cell and `.` for none.
impl fmt::Display for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells
            .chunks(self.size.width as usize)
            .try_for_each(|row| {
                let line: String = row
                    .iter()
                    .map(|&is_cell| if is_cell { '#' } else { '.' })
                    .collect();
                writeln!(formatter, "{line}")
            })
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Mask")
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
