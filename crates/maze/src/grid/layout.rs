//! Which tiles are cells, and the numbers by which callers know them.

use std::ops::Range;

/// An index into the padded rows. Unlike the number of a cell, it also counts the empty tiles.
pub(crate) type Tile = usize;

/// The row and columns of each run of cells, in reading order.
pub(crate) type Runs = Vec<(usize, Range<usize>)>;

/// Cells side by side in one row. Wide enough to count an oversized maze on a 32-bit machine.
struct Run {
    tile: u64,
    index: u64,
    length: usize,
}

pub(crate) struct Layout {
    /// Tiles in a row, padding included.
    pub(crate) stride: usize,
    /// Rows, padding included.
    pub(crate) rows: usize,
    runs: Vec<Run>,
    count: u64,
}

impl Layout {
    /// `runs` gives the row and columns of each run of cells, in reading order.
    pub(crate) fn new(
        stride: usize,
        rows: usize,
        runs: impl Iterator<Item = (usize, Range<usize>)>,
    ) -> Self {
        let mut count = 0;
        let runs = runs
            .map(|(row, columns)| {
                let tile = row as u64 * stride as u64 + columns.start as u64;
                let run = Run {
                    tile,
                    index: count,
                    length: columns.len(),
                };
                count += run.length as u64;
                run
            })
            .collect();
        Self {
            stride,
            rows,
            runs,
            count,
        }
    }

    /// The number of cells, before it is known to be within the limit.
    pub(crate) fn unchecked_count(&self) -> u64 {
        self.count
    }

    pub(crate) fn count(&self) -> usize {
        self.count as usize
    }

    pub(crate) fn tiles(&self) -> usize {
        self.stride * self.rows
    }

    /// Row and column.
    #[inline]
    pub(crate) fn position(&self, tile: Tile) -> (usize, usize) {
        // Tiles fit 32 bits, and dividing those is quicker.
        let (tile, stride) = (tile as u32, self.stride as u32);
        ((tile / stride) as usize, (tile % stride) as usize)
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = Range<Tile>> {
        self.runs
            .iter()
            .map(|run| run.tile as Tile..run.tile as Tile + run.length)
    }

    /// Every cell, in the order of their indexes.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Tile> {
        self.runs().flatten()
    }

    pub(crate) fn tile(&self, index: usize) -> Tile {
        assert!(
            index < self.count(),
            "no cell {index} in a maze of {} cells",
            self.count
        );
        let run = &self.runs[self.runs.partition_point(|run| run.index <= index as u64) - 1];
        run.tile as Tile + index - run.index as usize
    }

    pub(crate) fn contains(&self, tile: Tile) -> bool {
        let before = &self.runs[..self.runs.partition_point(|run| run.tile <= tile as u64)];
        before
            .last()
            .is_some_and(|run| tile - (run.tile as Tile) < run.length)
    }

    pub(crate) fn index(&self, tile: Tile) -> usize {
        let run = &self.runs[self.runs.partition_point(|run| run.tile <= tile as u64) - 1];
        run.index as usize + tile - run.tile as Tile
    }

    /// The tiles of the rows between two heights, where the first row after the padding starts at
    /// height 0 and each next one `pitch` lower.
    pub(crate) fn rows_between(&self, heights: Range<f64>, pitch: f64) -> Range<Tile> {
        let row = |height: f64| (height / pitch + 1.0).clamp(0.0, (self.rows - 1) as f64) as usize;
        row(heights.start) * self.stride..(row(heights.end) + 1) * self.stride
    }
}
