//! Where a picture lies on the lattice, and how large it is.

use super::Contour;
use super::chart::{Chart, MARGIN};
use super::field::Field;
use crate::{MAX_CONTOUR_SIDE, Point, Size};

/// The lattice is tried in this many places across, and as many down.
const SHIFTS: u32 = 6;
/// With more cells on the longer side, the lattice's place makes no difference to the eye.
const MOST_SHIFTED: f64 = 48.0;

#[derive(Clone, Copy)]
pub(super) struct Placing {
    /// Squares of the picture to a cell.
    scale: f64,
    /// The picture's top left, in cells. An empty row and column lie before it.
    origin: Point,
    columns: usize,
    rows: usize,
    steps: usize,
}

impl Placing {
    pub(super) fn new(contour: &Contour, frame: Size, growth: f64) -> Option<Self> {
        let border = growth + MARGIN + 0.02;
        let [width, height] = [contour.size.width, contour.size.height].map(f64::from);
        let room = |side: u32| f64::from(side) - 2.0 * border;
        let scale = (width / room(frame.width)).max(height / room(frame.height));
        let longer = width.max(height) / scale;
        if !(2.0..f64::from(MAX_CONTOUR_SIDE)).contains(&longer) {
            return None;
        }
        let shifted = |turn: u32| Self {
            scale,
            origin: Point {
                x: 1.0 + f64::from(turn % SHIFTS) / f64::from(SHIFTS),
                y: 1.0 + f64::from(turn / SHIFTS) / f64::from(SHIFTS),
            },
            columns: (width / scale) as usize + 4,
            rows: (height / scale) as usize + 4,
            steps: match longer as u32 {
                ..=18 => 16,
                19..=48 => 8,
                _ => 4,
            },
        };
        let turns = if longer > MOST_SHIFTED {
            1
        } else {
            SHIFTS * SHIFTS
        };
        let scored = (0..turns)
            .map(shifted)
            .map(|placing| (placing.fit(contour, growth), placing));
        Some(scored.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }

    /// The field at every node, moved outwards by `growth`.
    pub(super) fn chart(&self, field: &Field, growth: f64) -> Chart {
        Chart::new(self.columns, self.rows, self.steps, &|point| {
            self.depth(field, point) + growth
        })
    }

    fn depth(&self, field: &Field, Point { x, y }: Point) -> f64 {
        let Self { scale, origin, .. } = *self;
        field.at((x - origin.x) * scale, (y - origin.y) * scale) / scale
    }

    /// About how many passages there will be. It is highest where corridors run along the limbs.
    fn fit(&self, contour: &Contour, growth: f64) -> f64 {
        let room = |column: usize, row: usize| {
            let (x, y) = (column as f64 + 0.5, row as f64 + 0.5);
            let mut depth = self.depth(&contour.body, Point { x, y }) + growth;
            if let Some(solid) = &contour.solid {
                depth = depth.min(-self.depth(solid, Point { x, y }));
            }
            (depth - 0.15).clamp(0.0, 0.25)
        };
        let tiles =
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (column, row)));
        let passages = tiles.map(|(column, row)| match room(column, row) {
            0.0 => 0.0,
            here => here.min(room(column + 1, row)) + here.min(room(column, row + 1)) + here,
        });
        passages.sum()
    }
}
