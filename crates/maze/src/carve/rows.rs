//! Algorithms that rely on the rows and columns of a plain rectangle.

use super::carver::Carver;
use crate::grid::{Grid, Tile, each_side};
use crate::journal::{Journal, Step};
use crate::shape::squares::{EAST, NORTH, SOUTH};

/// A part of the floor that is still to be divided.
#[derive(Clone, Copy)]
struct Room {
    corner: Tile,
    /// Cells to the east and to the south, in the order of those sides' numbers.
    extent: [usize; 2],
}

impl<G: Grid + ?Sized, J: Journal> Carver<'_, G, J> {
    /// Leans away from the start. Leaning towards it would make every solution a plain staircase.
    pub(super) fn binary_tree(&mut self) {
        for tile in self.layout.cells().take(self.layout.count() - 1) {
            let side = self
                .random
                .side(self.cells.inner_sides(tile) & (1 << EAST | 1 << SOUTH));
            self.open(tile, side);
        }
    }

    pub(super) fn sidewinder(&mut self) {
        for (y, row) in self.layout.runs().enumerate() {
            let mut run_start = row.start;
            for tile in row.clone() {
                if tile + 1 < row.end && (y == 0 || self.random.coin()) {
                    self.open(tile, EAST);
                } else if y > 0 {
                    let way_up = run_start + self.random.below(tile + 1 - run_start);
                    self.open(way_up, NORTH);
                    run_start = tile + 1;
                }
            }
        }
    }

    pub(super) fn division(&mut self) {
        let layout = self.layout;
        for tile in layout.cells() {
            for side in each_side(self.cells.inner_sides(tile) & (1 << EAST | 1 << SOUTH)) {
                self.cells.open(tile, side);
            }
        }
        self.journal.note(|| Step::OpenAll);

        let mut rooms = vec![Room {
            corner: layout.tile(0),
            extent: [layout.stride - 2, layout.rows - 2],
        }];
        while let Some(room) = rooms.pop() {
            if room.extent.iter().all(|&cells| cells > 1) {
                rooms.extend(self.divide(room));
            }
        }
    }

    /// Builds a wall with one door across the room's longer way, and returns the two new rooms.
    fn divide(&mut self, room: Room) -> [Room; 2] {
        let layout = self.layout;
        let [width, height] = room.extent;
        let side = if width > height || width == height && self.random.coin() {
            EAST
        } else {
            SOUTH
        };
        let (across, along) = (usize::from(side), usize::from(side ^ 1));
        let strides = [1, layout.stride];

        let kept = 1 + self.random.below(room.extent[across] - 1);
        let door = self.random.below(room.extent[along]);
        for place in (0..room.extent[along]).filter(|&place| place != door) {
            let tile = room.corner + (kept - 1) * strides[across] + place * strides[along];
            self.cells.close(tile, side);
            self.journal.note(|| Step::Wall {
                from: layout.index(tile),
                to: layout.index(tile + strides[across]),
            });
        }

        let (mut near, mut far) = (room, room);
        near.extent[across] = kept;
        far.extent[across] -= kept;
        far.corner += kept * strides[across];
        [far, near]
    }
}
