//! Covers a mask with square, hexagonal or triangular cells, all in one piece.

use std::collections::VecDeque;

use crate::disjoint_sets::DisjointSets;
use crate::grid::Runs;
use crate::{MAX_MASK_SIDE, Mask, Size};

const UNCLAIMED: u32 = u32::MAX;

/// The form of the cells.
#[derive(Clone, Copy)]
pub(crate) enum TileShape {
    Square,
    /// Odd rows lie half a cell further right.
    Hexagon,
    /// One points up if its column and row add up to an even number.
    Triangle,
}

/// Rows of tiles, some of which are cells.
pub(crate) struct Tiling {
    shape: TileShape,
    pub(crate) width: usize,
    cells: Vec<bool>,
}

impl Tiling {
    /// The mask, scaled to fit `frame` in units of one cell, unless nothing is left of it.
    pub(crate) fn new(shape: TileShape, mask: &Mask, frame: Size) -> Option<Self> {
        frame.check_sides(MAX_MASK_SIDE).ok()?;
        let Size { width, height } = mask.size_within(frame);
        // Hexagons' rows, and triangles' columns, are √3 / 2 apart, which is close to 13 / 15.
        let closer = |length: u32| (length * 15 + 6) / 13;
        let tiling = match shape {
            TileShape::Square => {
                let mask = mask.fitted(frame)?;
                Self::from_fn(shape, mask.size(), |x, y| mask.contains(x, y))
            }
            TileShape::Hexagon => {
                let halves = Size::from((2 * width + 1, closer(height)));
                Self::from_fn(shape, (width, halves.height).into(), |x, y| {
                    mask.covers(2 * x + y % 2..2 * x + y % 2 + 2, y, halves)
                })
            }
            TileShape::Triangle => {
                // A single column of triangles cannot be joined up.
                let size = Size::from((closer(width).max(2), (2 * height + 1) / 3));
                Self::from_fn(shape, size, |x, y| mask.covers(x..x + 1, y, size))
            }
        };
        tiling.cells.contains(&true).then(|| tiling.bridged())
    }

    fn from_fn(shape: TileShape, size: Size, is_cell: impl Fn(u32, u32) -> bool) -> Self {
        let places = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        Self {
            shape,
            width: size.width as usize,
            cells: places.map(|(x, y)| is_cell(x, y)).collect(),
        }
    }

    pub(crate) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub(crate) fn runs(&self) -> Runs {
        let rows = self.cells.chunks(self.width).enumerate();
        rows.flat_map(|(y, row)| {
            let mut x = 0;
            row.chunk_by(|one, next| one == next)
                .filter_map(move |run| {
                    x += run.len();
                    run[0].then_some((y, x - run.len()..x))
                })
        })
        .collect()
    }

    fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.width, self.height());
        let (x, y) = (place % width, place / width);
        let steps: &[(isize, isize)] = match self.shape {
            TileShape::Square => &[(1, 0), (-1, 0), (0, 1), (0, -1)],
            TileShape::Hexagon if y % 2 == 0 => {
                &[(1, 0), (-1, 0), (0, 1), (0, -1), (-1, 1), (-1, -1)]
            }
            TileShape::Hexagon => &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1)],
            TileShape::Triangle if (x + y) % 2 == 0 => &[(1, 0), (-1, 0), (0, 1)],
            TileShape::Triangle => &[(1, 0), (-1, 0), (0, -1)],
        };
        steps.iter().filter_map(move |&(right, down)| {
            let (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
            (x < width && y < height).then(|| y * width + x)
        })
    }

    /// Adds the short, one-cell-wide bridges that make it one piece.
    ///
    /// All parts spread over the empty tiles at the same pace. Where two that are still separate
    /// meet, the ways by which they came become a bridge.
    fn bridged(mut self) -> Self {
        let area = self.cells.len();
        let mut parts = DisjointSets::new(area);
        let mut came_from = vec![UNCLAIMED; area];
        let mut queue = VecDeque::new();
        let mut separate = 0;
        // From the bottom up, so that letters are joined along their feet, where it reads best.
        for place in (0..area).rev().filter(|&place| self.cells[place]) {
            came_from[place] = place as u32;
            queue.push_back(place as u32);
            separate += 1;
            separate -= self
                .neighbours(place)
                .filter(|&next| next > place && self.cells[next] && parts.join(place, next))
                .count();
        }

        while separate > 1
            && let Some(place) = queue.pop_front()
        {
            for next in self.neighbours(place as usize) {
                let is_new = parts.join(place as usize, next);
                if came_from[next] == UNCLAIMED {
                    came_from[next] = place;
                    queue.push_back(next as u32);
                } else if is_new {
                    separate -= 1;
                    for mut plank in [place as usize, next] {
                        while !std::mem::replace(&mut self.cells[plank], true) {
                            plank = came_from[plank] as usize;
                        }
                    }
                }
            }
        }
        self
    }
}
