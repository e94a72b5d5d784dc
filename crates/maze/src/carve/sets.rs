//! Algorithms that join separate parts until one is left.

use super::carver::Carver;
use crate::disjoint_sets::DisjointSets;
use crate::grid::{Grid, Side, Tile, each_side};
use crate::journal::Journal;
use crate::shape::squares::{EAST, SOUTH};

impl<G: Grid + ?Sized, J: Journal> Carver<'_, G, J> {
    pub(super) fn kruskal(&mut self) {
        let mut walls = self.walls_where(|_, _| true);
        self.random.shuffle(&mut walls);
        self.join(&mut DisjointSets::new(self.layout.tiles()), walls);
    }

    /// Like `kruskal`, for the walls that pass a test and parts that may already be joined.
    pub(super) fn join_where(
        &mut self,
        parts: &mut DisjointSets,
        test: impl Fn(Tile, Side) -> bool,
    ) {
        let walls = self.walls_where(test);
        let walls = self.random.scatter(walls);
        self.join(parts, walls);
    }

    /// A cell owns three sides at most, so a wall fits 32 bits.
    fn walls_where(&self, test: impl Fn(Tile, Side) -> bool) -> Vec<u32> {
        let mut walls = Vec::new();
        for tile in self.layout.cells() {
            let owned = each_side(self.cells.inner_sides(tile))
                .filter(|&side| self.grid.owns(tile, side) && test(tile, side));
            walls.extend(owned.map(|side| tile as u32 * 3 + u32::from(side)));
        }
        walls
    }

    /// Opens each wall that stands between two separate parts.
    fn join(&mut self, parts: &mut DisjointSets, walls: impl IntoIterator<Item = u32>) {
        for wall in walls {
            let (tile, side) = ((wall / 3) as Tile, (wall % 3) as Side);
            if parts.join(tile, self.grid.step(tile, side)) {
                self.open(tile, side);
            }
        }
    }

    /// Keeps the parts of one row only, by column.
    pub(super) fn eller(&mut self) {
        let (layout, width) = (self.layout, self.layout.stride - 2);
        let mut parts = DisjointSets::new(width);
        let mut rows = layout.runs().peekable();
        while let Some(row) = rows.next() {
            let is_last = rows.peek().is_none();
            for x in 0..width - 1 {
                if (is_last || self.random.coin()) && parts.join(x, x + 1) {
                    self.open(row.start + x, EAST);
                }
            }
            if !is_last {
                parts = self.descend(row.start, width, parts);
            }
        }
    }

    /// Opens at least one way down from each part of a row, and returns the parts of the next.
    fn descend(&mut self, first: Tile, width: usize, mut parts: DisjointSets) -> DisjointSets {
        let mut columns: Vec<usize> = (0..width).collect();
        self.random.shuffle(&mut columns);
        let mut below = DisjointSets::new(width);
        let mut first_way_down = vec![None; width];
        for x in columns {
            let way_down = *first_way_down[parts.find(x)].get_or_insert(x);
            if way_down == x || self.random.below(3) == 0 {
                self.open(first + x, SOUTH);
                below.join(way_down, x);
            }
        }
        below
    }
}
