//! The largest maze of a shape that fits a room, and where its doors go.

use treadlight_maze::{Error, MAX_MASK_SIDE, Place, Shape, Size, Spec, Summary};

/// The distance between rows of hexagons, and between columns of triangles.
const ROOT_THREE_HALVES: f64 = 0.866_025_403_784_438_6;
/// The height of a row of triangles.
const TRIANGLE_ROW: f64 = 1.5;
/// Fewer cells hold no wrong turning.
const FEWEST_CELLS: usize = 6;

/// What decides how a size is counted.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) shape: Shape,
    pub(super) is_rectangle: bool,
    pub(super) has_mask: bool,
}

impl Form {
    /// The largest size at which the spec's bounds lie within `room`, which is in cells, and its cells.
    pub(super) fn largest(
        self,
        spec: &Spec,
        room: (f64, f64),
    ) -> Result<Option<(Size, usize)>, Error> {
        let mut size = self.estimate(room);
        while size.width.min(size.height) >= 2 {
            let summary = match spec.clone().size(size).summary() {
                Err(Error::TooSmall { .. }) => break,
                summary => summary?,
            };
            let (is_wide, is_tall) = (summary.bounds.0 > room.0, summary.bounds.1 > room.1);
            if !is_wide && !is_tall {
                return Ok((summary.cells >= FEWEST_CELLS).then_some((size, summary.cells)));
            }
            let is_one_number = !self.is_rectangle && !self.has_mask;
            size.width -= u32::from(is_wide || is_one_number);
            size.height -= u32::from(is_tall || is_one_number);
        }
        Ok(None)
    }

    /// It may be a little too large, but never too small.
    fn estimate(self, (width, height): (f64, f64)) -> Size {
        let both = |side: f64| (side, side);
        let (across, down) = match (self.shape, self.is_rectangle) {
            _ if self.has_mask => (
                width.min(MAX_MASK_SIDE.into()),
                height.min(MAX_MASK_SIDE.into()),
            ),
            (Shape::Hexagon, true) => (width, height / ROOT_THREE_HALVES),
            (Shape::Triangle, true) => (width / ROOT_THREE_HALVES, height / TRIANGLE_ROW),
            (_, true) => (width, height),
            (Shape::Hexagon, false) => both(width.min(height / ROOT_THREE_HALVES) / 2.0 + 1.0),
            (Shape::Triangle, false) => {
                both((width / ROOT_THREE_HALVES / 2.0).min(height / TRIANGLE_ROW))
            }
            (Shape::Rings, false) => both(width.min(height) / 2.0 + 1.0),
            (_, false) => both(width.min(height)),
        };
        (across as u32, down as u32).into()
    }

    /// A start whose door faces up and a goal whose door faces down, so that the maze can take the
    /// whole width of the page. Rings have those by themselves.
    pub(super) fn top_and_bottom(self, size: Size, summary: &Summary) -> Option<(Place, Place)> {
        let (width, height, cells) = (size.width as usize, size.height as usize, summary.cells);
        // A corner's door would face sideways.
        let inset = (width / 8).max(1);
        let (first, from_last) = match (self.shape, self.is_rectangle) {
            (Shape::Rings, _) => return None,
            // Only every other triangle has a side on the top wall, or on the bottom one.
            (Shape::Triangle, true) => (inset | 1, inset + (width + height + inset) % 2),
            (Shape::Triangle, false) => (0, 2 * (width / 2)),
            (_, true) => (inset, inset),
            (Shape::Hexagon, false) => (width / 2, width / 2),
            (_, false) => {
                let (x, y) = (size.width / 2, size.height - 1);
                return Some((Place::At { x, y: 0 }, Place::At { x, y }));
            }
        };
        Some((Place::Cell(first), Place::Cell(cells - 1 - from_last)))
    }

    /// Whether [`top_and_bottom`](Self::top_and_bottom) has cells to choose from.
    pub(super) fn has_room_for_doors(self, size: Size) -> bool {
        size.width >= if self.is_rectangle { 3 } else { 2 } && size.height >= 2
    }
}
