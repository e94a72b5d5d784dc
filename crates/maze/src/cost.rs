//! Estimates the work of a spec before any of it is done.
//!
//! The figures are nanoseconds of an optimised build. `benches/maze` compares them with real times.

use crate::carve::step_limit;
use crate::design::drafts;
use crate::pick::SAMPLE;
use crate::survey::most_sweeps;
use crate::{Algorithm, Goal, Shape, Summary};

/// Candidates that are carved, on average, until one has the difficulty asked for.
const TRIES: f64 = 5.0;
/// For each cell, on square cells.
const SEARCH: f64 = 18.0;
const WALK_STEP: f64 = 6.0;
const REJOIN: f64 = 200.0;
/// For each square of a mask, and for each of the bounds that it is scaled to.
const SCALE: f64 = 6.0;
const BRIDGE: f64 = 60.0;
/// For each square of a contour's bounds. A small one is sampled more finely, and costs as 1,000.
const CLIP: f64 = 5000.0;
/// For each cell of a designed maze: once, and for each draft.
const DESIGN: f64 = 200.0;
const DRAFT: f64 = 300.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Making {
    Carved,
    Designed,
    Picked,
}

#[derive(Clone, Copy)]
pub(crate) struct Work {
    pub(crate) summary: Summary,
    pub(crate) shape: Shape,
    pub(crate) is_masked: bool,
    /// The squares of the mask, hidden or not.
    pub(crate) mask_squares: u64,
    pub(crate) algorithm: Algorithm,
    pub(crate) goal: Goal,
    pub(crate) loops: u32,
    pub(crate) making: Making,
}

impl Work {
    pub(crate) fn nanoseconds(&self, count: usize) -> u64 {
        let mazes = if self.making == Making::Picked {
            SAMPLE as f64 + TRIES * count as f64
        } else {
            count as f64
        };
        let Summary {
            cells,
            is_woven,
            hides_picture,
            ..
        } = self.summary;
        // A hidden picture is carved at half the width and height.
        let carving = self.carving() / if hides_picture { 4.0 } else { 1.0 };
        let rejoining = if is_woven || hides_picture {
            REJOIN
        } else {
            0.0
        };
        let shape = match self.shape {
            Shape::Rings => 3.0,
            Shape::Hexagon => 1.3,
            _ => 1.0,
        };
        let (width, height) = self.summary.bounds;
        let tiling = SCALE * self.mask_squares as f64
            + if self.summary.has_contour {
                CLIP * (width * height).max(1000.0)
            } else if self.is_masked {
                BRIDGE * width * height
            } else {
                0.0
            };
        let designing = match self.making {
            Making::Designed => DESIGN + DRAFT * drafts(cells) as f64,
            _ => 0.0,
        };
        let each = shape * (carving + rejoining + SEARCH * self.searches()) + designing;
        (tiling + mazes * cells as f64 * each) as u64
    }

    /// For each cell.
    fn carving(&self) -> f64 {
        match self.algorithm {
            Algorithm::Backtracker | Algorithm::BinaryTree | Algorithm::Sidewinder => 10.0,
            Algorithm::Wilson => WALK_STEP * self.walk_steps(0.7, 0.4),
            Algorithm::AldousBroder => WALK_STEP * self.walk_steps(2.5, 1.5),
            _ => 40.0,
        }
    }

    /// Steps for each cell. They grow with the logarithm of an open floor's cells, and with the
    /// length of a narrow one.
    fn walk_steps(&self, open: f64, narrow: f64) -> f64 {
        let Summary {
            cells,
            bounds: (width, height),
            ..
        } = self.summary;
        let mut length = width.max(height).powi(2) / cells as f64;
        if self.is_masked {
            // Strokes and bridges make the way from end to end longer than the bounds show.
            length *= 10.0;
        }
        let steps = open * f64::from(cells.ilog2()) + narrow * length;
        steps.min(step_limit(cells) as f64 / cells as f64)
    }

    /// How many times every cell is visited after carving.
    fn searches(&self) -> f64 {
        let Summary {
            cells, has_doors, ..
        } = self.summary;
        let sweeps = match (self.goal == Goal::Longest, self.loops) {
            (false, _) => 0.0,
            (true, 0) => {
                if has_doors {
                    4.0
                } else {
                    1.0
                }
            }
            (true, _) => self.sweeps().min(most_sweeps(cells) as f64),
        };
        1.0 + f64::from(u8::from(self.loops > 0)) + f64::from(u8::from(has_doors)) + sweeps
    }

    /// What the search for the longest walk needs in a maze with loops. The more loops, the more
    /// cells are nearly as remote as the best, and in a triangle most of the rim is.
    fn sweeps(&self) -> f64 {
        let shape = if self.shape == Shape::Triangle {
            2.0
        } else {
            1.0
        };
        shape * (12.0 + f64::from(self.loops) / 4.0)
    }
}
