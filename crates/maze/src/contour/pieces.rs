//! The pieces into which the lattice cuts a shape, and how they group into rooms.

use super::chart::{Chart, OUTSIDE};
use super::plane::{gap, ranked};
use crate::Point;

/// A piece that holds a disc of this radius is a room by itself.
const ROOM: f64 = 0.31;
/// Thinner pieces make a room together only this far from the middle of another.
const APART: f64 = 0.85;

/// A connected part of one tile.
pub(super) struct Piece {
    pub(super) tile: usize,
    pub(super) area: f64,
    /// The radius of the largest disc in it.
    room: f64,
    /// The node where a walker would stand if the tile had no sides, and its depth.
    pub(super) middle: Point,
    depth: f64,
    /// The pieces that it touches, each with the length that they share.
    contacts: Vec<(u32, f64)>,
}

pub(super) struct Pieces {
    /// In order of tile.
    pub(super) all: Vec<Piece>,
    /// For each square of the chart.
    pub(super) of_square: Vec<u32>,
}

impl Pieces {
    pub(super) fn new(chart: &Chart) -> Self {
        let mut pieces = Self {
            all: Vec::new(),
            of_square: vec![OUTSIDE; chart.depths.len()],
        };
        let (steps, mut waiting) = (chart.steps, Vec::new());
        for tile in 0..chart.columns * chart.rows() {
            let corner = steps * (tile / chart.columns * chart.stride + tile % chart.columns);
            for (x, y) in (0..steps).flat_map(|y| (0..steps).map(move |x| (x, y))) {
                let square = corner + y * chart.stride + x;
                let has_floor = || {
                    chart
                        .corners(square)
                        .iter()
                        .any(|&node| chart.is_inside(node))
                };
                if pieces.of_square[square] == OUTSIDE && has_floor() {
                    waiting.push((x, y));
                    pieces.flood(chart, tile, &mut waiting);
                }
            }
        }
        pieces
    }

    /// Adds the piece that holds the waiting square, which is counted from its tile's corner.
    fn flood(&mut self, chart: &Chart, tile: usize, waiting: &mut Vec<(usize, usize)>) {
        let (steps, number) = (chart.steps, self.all.len() as u32);
        let (left, top) = (tile % chart.columns * steps, tile / chart.columns * steps);
        let (step, centre) = (
            1.0 / steps as f64,
            chart.place(left + steps / 2, top + steps / 2),
        );
        let mut piece = Piece {
            tile,
            area: 0.0,
            room: 0.0,
            middle: centre,
            depth: 0.0,
            contacts: Vec::new(),
        };
        let mut best = f64::MIN;
        while let Some((x, y)) = waiting.pop() {
            let square = (top + y) * chart.stride + left + x;
            if std::mem::replace(&mut self.of_square[square], number) == number {
                continue;
            }
            let inside = chart.corners(square).map(|node| chart.is_inside(node));
            piece.area += inside.iter().filter(|&&is_in| is_in).count() as f64 * step * step / 4.0;
            let (depth, place) = (
                f64::from(chart.depths[square]),
                chart.place(left + x, top + y),
            );
            let to_side = x.min(y).min(steps - x).min(steps - y) as f64 * step;
            piece.room = piece.room.max(depth.min(to_side));
            let worth = depth.min(0.5) - 0.3 * gap(place, centre);
            if worth > best {
                (best, piece.middle, piece.depth) = (worth, place, depth);
            }
            for (side, (right, down)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate()
            {
                let shared = u8::from(inside[side]) + u8::from(inside[(side + 1) % 4]);
                if shared == 0 {
                    continue;
                }
                let next = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
                let other = self.of_square
                    [square.wrapping_add_signed(down * chart.stride as isize + right)];
                if other == OUTSIDE && next.0 < steps && next.1 < steps {
                    waiting.push(next);
                } else if other < number {
                    let length = f64::from(shared) * step / 2.0;
                    piece.touch(other, length);
                    self.all[other as usize].touch(number, length);
                }
            }
        }
        self.all.push(piece);
    }

    /// The pieces round which rooms form, in order.
    pub(super) fn seeds(&self, chart: &Chart) -> Vec<usize> {
        let mut of_tile: Vec<Option<usize>> = vec![None; chart.columns * chart.rows()];
        for index in ranked(self.all.len(), &|index| -self.all[index].room) {
            let piece = &self.all[index];
            let rows = [
                piece.tile.saturating_sub(chart.columns),
                piece.tile,
                piece.tile + chart.columns,
            ];
            let mut near = (rows.into_iter())
                .flat_map(|tile| tile.saturating_sub(1)..=tile + 1)
                .filter_map(|tile| *of_tile.get(tile)?);
            let is_apart = |other: usize| gap(self.all[other].middle, piece.middle) >= APART;
            if piece.room >= ROOM || (piece.depth >= ROOM && near.all(is_apart)) {
                of_tile[piece.tile].get_or_insert(index);
            }
        }
        of_tile.into_iter().flatten().collect()
    }

    /// The room of each piece, by its seed's place in the list, or else the number after those.
    pub(super) fn grouped(&self, seeds: &[usize]) -> Vec<u32> {
        let spare = seeds.len() as u32;
        let mut rooms = vec![spare; self.all.len()];
        (seeds.iter().zip(0..)).for_each(|(&seed, room)| rooms[seed] = room);
        // First what touches a seed, and then the corners that those leave.
        for takes_corners in [false, true] {
            let before = rooms.clone();
            for (piece, room) in self.all.iter().zip(&mut rooms) {
                if *room != spare {
                    continue;
                }
                let around = (piece.contacts.iter())
                    .map(|&(other, length)| (before[other as usize], length));
                if takes_corners && around.clone().any(|(room, _)| room == spare) {
                    continue;
                }
                let worth = |&(room, length): &(u32, f64)| {
                    length - gap(self.all[seeds[room as usize]].middle, piece.middle) / 2.0
                };
                let best = (around.filter(|&(room, _)| room != spare))
                    .max_by(|one, other| worth(one).total_cmp(&worth(other)));
                *room = best.map_or(spare, |(room, _)| room);
            }
        }
        rooms
    }
}

impl Piece {
    fn touch(&mut self, other: u32, length: f64) {
        match self.contacts.iter_mut().find(|(known, _)| *known == other) {
            Some((_, shared)) => *shared += length,
            None => self.contacts.push((other, length)),
        }
    }
}
