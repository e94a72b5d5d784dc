//! Turns a plain maze into a woven one.
//!
//! The crossings are opened first. The plain maze's passages are then kept wherever they close no
//! loop, so that every algorithm keeps its look.

use super::carver::Carver;
use crate::Error;
use crate::cells::Cells;
use crate::disjoint_sets::DisjointSets;
use crate::grid::{Grid, Side, Tile};
use crate::journal::Journal;
use crate::random::Random;
use crate::shape::woven::Woven;

/// Scatters as many bridges as fit, and keeps `percent` of them, each with its tunnel's direction.
///
/// No two touch, even at a corner, so the crossings alone close no loop. Each has a cell at one of
/// its corners, round which the way over can be joined to the way under.
pub(crate) fn choose_bridges(
    plain: &Cells<&dyn Grid>,
    percent: u32,
    random: &mut Random,
) -> Result<Vec<(Tile, Side)>, Error> {
    let (layout, stride) = (plain.grid.layout(), plain.grid.layout().stride);
    let has_room = |&tile: &Tile| {
        let corners = [
            tile - stride - 1,
            tile - stride + 1,
            tile + stride - 1,
            tile + stride + 1,
        ];
        plain.inner_sides(tile) == 0b1111 && corners.into_iter().any(|tile| plain.is_cell(tile))
    };
    let places = random.scatter(layout.cells().filter(has_room).map(|tile| tile as u32));

    let (mut taken, mut bridges) = (vec![false; layout.tiles()], Vec::new());
    for tile in places.map(|tile| tile as Tile) {
        if !taken[tile] {
            for middle in [tile - stride, tile, tile + stride] {
                taken[middle - 1..=middle + 1].fill(true);
            }
            bridges.push((tile, Side::from(random.coin())));
        }
    }
    if bridges.is_empty() {
        return Err(Error::NoRoomToWeave);
    }
    random.shuffle(&mut bridges);
    bridges.truncate((bridges.len() as u64 * u64::from(percent)).div_ceil(100) as usize);
    Ok(bridges)
}

impl<J: Journal> Carver<'_, Woven, J> {
    pub(crate) fn weave(&mut self, plain: &Cells<&dyn Grid>) {
        let (grid, mut parts) = (self.grid, DisjointSets::new(self.layout.tiles()));
        self.join_where(&mut parts, |tile, side| {
            grid.is_bridge(tile) || grid.is_bridge(grid.beside(tile, side))
        });
        self.join_where(&mut parts, |tile, side| plain.is_open(tile, side));
        self.join_where(&mut parts, |_, _| true);
    }
}
