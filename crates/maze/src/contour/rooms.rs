//! The rooms of a shape, the gates between them, and which of them are joined.

use super::chart::{Chart, Edge, OUTSIDE};
use super::pieces::Pieces;
use super::plane::{Line, gap, gap_between_lines, gap_to_line};
use crate::Point;
use crate::disjoint_sets::DisjointSets;
use crate::grid::Side;

/// The straight way between two rooms' centres keeps this far from the middle of every wall.
pub(super) const CLEARANCE: f64 = 0.27;
const NARROWEST_GATE: f64 = 0.6;
/// A cell stores this many of its sides, and has as many again.
pub(crate) const OWNED: Side = 3;
/// A separate part with fewer rooms is shaded, and not bridged.
const WORTH_A_BRIDGE: usize = 7;
/// Bridges are sought between no more rooms than this.
const MOST_PIERS: usize = 2000;

#[derive(Clone, Copy)]
pub(crate) struct Gate {
    pub(crate) room: usize,
    /// The same gate, as that room numbers it.
    pub(crate) facing: Side,
    pub(crate) line: Line,
}

pub(crate) struct Room {
    pub(crate) edges: Vec<Edge>,
    pub(crate) centre: Point,
    pub(crate) gates: [Option<Gate>; 2 * OWNED as usize],
    /// The first of all the rooms that can be reached from it.
    part: usize,
}

pub(crate) struct Rooms {
    /// In reading order.
    pub(crate) all: Vec<Room>,
    pieces: Pieces,
    of_piece: Vec<u32>,
    /// The rooms in each part, and the part that has most.
    sizes: Vec<usize>,
    main: usize,
}

impl Rooms {
    pub(super) fn new(chart: &Chart) -> Self {
        let pieces = Pieces::new(chart);
        let seeds = pieces.seeds(chart);
        let rooms = Self::around(chart, pieces, &seeds);
        // A room that no gate leads to is better as more floor for its neighbours.
        let joined = (seeds.iter().zip(&rooms.all)).filter(|(_, room)| rooms.sizes[room.part] > 1);
        let kept: Vec<_> = joined.map(|(&seed, _)| seed).collect();
        match kept.len() == seeds.len() {
            true => rooms,
            false => Self::around(chart, rooms.pieces, &kept),
        }
    }

    fn around(chart: &Chart, pieces: Pieces, seeds: &[usize]) -> Self {
        let mut rooms = Self {
            all: Vec::new(),
            of_piece: pieces.grouped(seeds),
            pieces,
            sizes: vec![0; seeds.len()],
            main: 0,
        };
        let boundaries = chart.boundaries(seeds.len(), &|square| rooms.label(square));
        for (edges, &seed) in boundaries.into_iter().zip(seeds) {
            let centre = rooms.centre(chart, seed, &edges);
            rooms.all.push(Room {
                edges,
                centre,
                gates: Default::default(),
                part: 0,
            });
        }
        let mut parts = DisjointSets::new(seeds.len());
        for one in 0..seeds.len() {
            for index in 0..rooms.all[one].edges.len() {
                let Edge { line, across } = rooms.all[one].edges[index];
                let other = across as usize;
                if (one + 1..seeds.len()).contains(&other) && rooms.open(one, other, line) {
                    parts.join(one, other);
                }
            }
        }
        for (index, room) in rooms.all.iter_mut().enumerate() {
            room.part = parts.find(index);
            rooms.sizes[room.part] += 1;
        }
        rooms.main = (0..seeds.len())
            .max_by_key(|&part| rooms.sizes[part])
            .unwrap_or(0);
        rooms
    }

    /// The room that a square is in. It may be a number past them all.
    pub(crate) fn label(&self, square: usize) -> u32 {
        let piece = self.pieces.of_square[square];
        *self.of_piece.get(piece as usize).unwrap_or(&OUTSIDE)
    }

    pub(crate) fn is_in_maze(&self, label: u32) -> bool {
        (self.all.get(label as usize)).is_some_and(|room| room.part == self.main)
    }

    /// The share of the shape that is maze.
    pub(super) fn cover(&self) -> f64 {
        let (mut maze, mut whole) = (0.0, 0.0);
        for (piece, &room) in self.pieces.all.iter().zip(&self.of_piece) {
            whole += piece.area;
            maze += f64::from(self.is_in_maze(room)) * piece.area;
        }
        maze / f64::max(whole, 1.0)
    }

    /// Where there is most room, and as near the middle of the seed's tile as that allows.
    fn centre(&self, chart: &Chart, seed: usize, edges: &[Edge]) -> Point {
        let (piece, label) = (&self.pieces.all[seed], self.of_piece[seed]);
        let shifted = |right: i32, down: i32| Point {
            x: (piece.tile % chart.columns) as f64 + 0.5 + f64::from(right) / 12.0,
            y: (piece.tile / chart.columns) as f64 + 0.5 + f64::from(down) / 12.0,
        };
        let middle = shifted(0, 0);
        if piece.area > 0.999 {
            return middle;
        }
        let (mut centre, mut best) = (piece.middle, f64::MIN);
        for point in (-7..=7).flat_map(|down| (-7..=7).map(move |right| shifted(right, down))) {
            let Some(square) = chart.square_at(point) else {
                continue;
            };
            let (depth, penalty) = (f64::from(chart.depths[square]), 0.25 * gap(point, middle));
            // The depth of a node nearby is quick to find, and rules most places out.
            let most = (depth + 1.5 / chart.steps as f64).min(0.5) - penalty;
            if depth > 0.0 && most > best && self.label(square) == label {
                let worth = clearance(point, edges).min(0.5) - penalty;
                if worth > best {
                    (centre, best) = (point, worth);
                }
            }
        }
        centre
    }

    /// Makes a gate of an edge of one room, if the way through it is wide enough.
    fn open(&mut self, one: usize, other: usize, line @ [from, to]: Line) -> bool {
        let way = [self.all[one].centre, self.all[other].centre];
        let is_clear = |room: usize, gate: Line| {
            let mut walls = self.all[room].edges.iter().filter(|edge| edge.line != gate);
            walls.all(|wall| gap_between_lines(wall.line, way) >= CLEARANCE)
        };
        if gap(from, to) < NARROWEST_GATE || !is_clear(one, line) || !is_clear(other, [to, from]) {
            return false;
        }
        let free = |room: usize, first: Side| {
            (first..first + OWNED).find(|&side| self.all[room].gates[usize::from(side)].is_none())
        };
        let sides = (free(one, 0).zip(free(other, OWNED))).or(free(one, OWNED).zip(free(other, 0)));
        let Some((ours, theirs)) = sides else {
            return false;
        };
        for (room, side, across, facing, line) in [
            (one, ours, other, theirs, line),
            (other, theirs, one, ours, [to, from]),
        ] {
            self.all[room].gates[usize::from(side)] = Some(Gate {
                room: across,
                facing,
                line,
            });
        }
        true
    }

    /// The shortest lines that would join every large part to the largest, by Prim's algorithm.
    pub(super) fn bridges(&self) -> Vec<Line> {
        let is_pier = |room: &&Room| {
            self.sizes[room.part] >= WORTH_A_BRIDGE && room.gates.iter().flatten().count() < 4
        };
        let piers = self.all.iter().filter(is_pier);
        let stride = piers.clone().count().div_ceil(MOST_PIERS).max(1);
        // Each with the nearest place that is joined already, and how far that is.
        let mut apart: Vec<_> = (piers
            .step_by(stride)
            .map(|room| (room, room.centre, f64::MAX)))
        .collect();
        let (mut bridges, mut part) = (Vec::new(), self.main);
        loop {
            let joined: Vec<_> = apart
                .extract_if(.., |(room, ..)| room.part == part)
                .collect();
            for (room, nearest, least) in &mut apart {
                for (other, ..) in &joined {
                    let length = gap(room.centre, other.centre);
                    if length < *least {
                        (*nearest, *least) = (other.centre, length);
                    }
                }
            }
            let Some(&(room, nearest, _)) =
                apart.iter().min_by(|one, other| one.2.total_cmp(&other.2))
            else {
                return bridges;
            };
            bridges.push([room.centre, nearest]);
            part = room.part;
        }
    }
}

pub(crate) fn clearance(point: Point, edges: &[Edge]) -> f64 {
    let gaps = edges.iter().map(|edge| gap_to_line(point, edge.line));
    gaps.fold(f64::MAX, f64::min)
}
