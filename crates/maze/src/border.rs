//! The cells on the outer wall, where doors can go.

use crate::cells::Cells;
use crate::grid::{Grid, Opening, Side, Tile, each_side};
use crate::mask::Region;
use crate::shape::clipped::Clipped;
use crate::{Mask, Point};

pub(crate) struct Border {
    /// In order of tile.
    openings: Vec<Opening>,
    /// The cells that may be chosen as the start, and as the goal. Each has at least two.
    pub(crate) entrances: Vec<Tile>,
    pub(crate) exits: Vec<Tile>,
    /// The usual start, and the cell opposite it.
    pub(crate) ends: (Tile, Tile),
}

impl Border {
    /// Only a grid made from a mask can have holes and inlets.
    pub(crate) fn new(grid: &dyn Grid, mask: Option<&Mask>) -> Self {
        let openings = Clipped::of(grid).map_or_else(|| openings(grid, mask), Clipped::openings);
        let all: Vec<_> = openings.iter().map(|opening| opening.tile).collect();

        let Some((mask, regions)) = mask.and_then(|mask| Some((mask, mask.ends()?))) else {
            // The usual start of rings is their centre; theirs moves to the top of the rim.
            let (start, opposite) = grid.ends();
            return Self {
                ends: (if all.contains(&start) { start } else { all[0] }, opposite),
                entrances: all.clone(),
                exits: all,
                openings,
            };
        };
        let [entrances, exits] = regions.each_ref().map(|region| {
            let inside = openings
                .iter()
                .filter(|opening| is_in(grid, opening.tile, mask, region));
            let tiles = |only_clear: bool| {
                let suitable = inside
                    .clone()
                    .filter(|opening| !only_clear || opening.room.is_none());
                Some(suitable.map(|opening| opening.tile).collect::<Vec<_>>())
                    .filter(|tiles| tiles.len() > 1)
            };
            tiles(true)
                .or_else(|| tiles(false))
                .unwrap_or_else(|| all.clone())
        });
        let across =
            |one: &Tile, other: &Tile| grid.centre(*one).x.total_cmp(&grid.centre(*other).x);
        let start = entrances
            .iter()
            .copied()
            .min_by(across)
            .expect("there are two or more");
        let others = exits.iter().copied().filter(|&tile| tile != start);
        Self {
            ends: (start, others.max_by(across).expect("there are two or more")),
            entrances,
            exits,
            openings,
        }
    }

    pub(crate) fn opening(&self, tile: Tile) -> Option<Opening> {
        let found = self
            .openings
            .binary_search_by_key(&tile, |opening| opening.tile);
        found.ok().map(|index| self.openings[index])
    }
}

fn openings(grid: &dyn Grid, mask: Option<&Mask>) -> Vec<Opening> {
    let cells = Cells::new(grid);
    let outside = mask.map(|_| outside(&cells));
    let opening = |tile: Tile| {
        let sides = each_side(!cells.inner_sides(tile) & ((1 << grid.sides()) - 1));
        let openings = sides
            .filter(|&side| {
                outside
                    .as_ref()
                    .is_none_or(|outside| outside[grid.step(tile, side)])
            })
            .filter(|&side| grid.edge(tile, side).is_some())
            .map(|side| Opening {
                tile,
                side,
                room: mask.and_then(|_| room(&cells, tile, side)),
            });
        openings.max_by_key(|opening| (opening.room.unwrap_or(usize::MAX), sideways(grid, opening)))
    };
    grid.layout().cells().filter_map(opening).collect()
}

/// For each tile, whether it is empty and not in a hole.
fn outside(cells: &Cells<&dyn Grid>) -> Vec<bool> {
    let (grid, layout) = (cells.grid, cells.grid.layout());
    let mut outside = vec![false; layout.tiles()];
    // The first and last tile of each row are padding.
    let mut waiting: Vec<Tile> = (0..layout.rows)
        .flat_map(|row| [row * layout.stride, (row + 1) * layout.stride - 1])
        .collect();
    while let Some(tile) = waiting.pop() {
        if outside.get(tile) == Some(&false) && !cells.is_cell(tile) {
            outside[tile] = true;
            waiting.extend((0..grid.sides()).map(|side| grid.step(tile, side)));
        }
    }
    outside
}

/// How many empty tiles lie straight out from a side before the next cell, if there is one.
fn room(cells: &Cells<&dyn Grid>, mut tile: Tile, side: Side) -> Option<usize> {
    let (grid, (width, height)) = (cells.grid, cells.grid.bounds());
    let is_in_bounds =
        |Point { x, y }| x > 0.25 && y > 0.25 && x < width - 0.25 && y < height - 0.25;
    let ahead = (0..).map(|nth| {
        tile = grid.step(tile, grid.onward(side, nth));
        tile
    });
    ahead
        .take_while(|&tile| is_in_bounds(grid.centre(tile)))
        .position(|tile| cells.is_cell(tile))
}

/// How far a side faces left or right, away from the middle. Arrows read best that way.
fn sideways(grid: &dyn Grid, opening: &Opening) -> i32 {
    let centre = grid.centre(opening.tile);
    let shift = grid.centre(grid.step(opening.tile, opening.side)).x - centre.x;
    let is_right = 2.0 * centre.x > grid.bounds().0 + 0.1;
    (10.0 * if is_right { shift } else { -shift }).round() as i32
}

fn is_in(grid: &dyn Grid, tile: Tile, mask: &Mask, (columns, rows): &Region) -> bool {
    let (centre, (width, height)) = (grid.centre(tile), grid.bounds());
    columns.contains(&((centre.x / width * f64::from(mask.size().width)) as u32))
        && rows.contains(&((centre.y / height * f64::from(mask.size().height)) as u32))
}
