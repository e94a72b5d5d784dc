//! The maze crate, through its public interface alone.

mod carving;
mod design;
mod difficulty;
mod doors;
mod geometry;
mod kinds;
mod masks;
mod refusals;
mod solvers;
mod work;

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use treadlight_maze::{Algorithm, Mask, Maze, Shape, Spec};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn mask(rows: &[&str]) -> Mask {
    Mask::from_fn((rows[0].len() as u32, rows.len() as u32), |x, y| {
        rows[y as usize].as_bytes()[x as usize] == b'#'
    })
    .unwrap()
}

/// Masks of scattered squares, so with holes, inlets and separate parts.
fn blots() -> impl Strategy<Value = Mask> {
    (
        3..14u32,
        3..14u32,
        prop::collection::vec(prop::bool::weighted(0.7), 14 * 14),
    )
        .prop_map(|(width, height, squares)| {
            Mask::from_fn((width, height), |x, y| {
                x < 3 && y < 3 || squares[(14 * y + x) as usize]
            })
            .unwrap()
        })
}

/// Every shape, and every form of cell in rectangles and masks.
fn floors() -> impl Strategy<Value = Spec> {
    let tiles = || prop::sample::select(&[Shape::Square, Shape::Hexagon, Shape::Triangle][..]);
    let floors = prop_oneof![
        (prop::sample::select(Shape::ALL), 2..8u32)
            .prop_map(|(shape, size)| Spec::new().shape(shape).size(size)),
        (tiles(), 2..10u32, 1..10u32).prop_map(|(shape, width, height)| Spec::new()
            .shape(shape)
            .rectangle(true)
            .size((width, height))),
        (tiles(), blots()).prop_map(|(shape, mask)| Spec::new().shape(shape).mask(mask)),
    ];
    (floors, general_algorithms(), any::<u64>())
        .prop_map(|(spec, algorithm, seed)| spec.algorithm(algorithm).seed(seed))
}

fn general_algorithms() -> impl Strategy<Value = Algorithm> {
    let all = Algorithm::ALL.iter().copied();
    prop::sample::select(Vec::from_iter(
        all.filter(|algorithm| !algorithm.needs_rectangle()),
    ))
}

/// Every pairing of an algorithm with a shape, or with a mask in three parts, that can work.
fn pairings(size: u32) -> Vec<Spec> {
    let islands = mask(&["...#####..#", "##.#...#..#", "##.#.###.##", "##.###....#"]);
    let mut specs = Vec::new();
    for &algorithm in Algorithm::ALL {
        let spec = Spec::new().algorithm(algorithm);
        specs.push(spec.clone().size((size + 3, size - 1)));
        specs.push(spec.clone().size((size - 1, size + 1)));
        if !algorithm.needs_rectangle() {
            specs.extend(
                Shape::ALL
                    .iter()
                    .map(|&shape| spec.clone().shape(shape).size(size)),
            );
            specs.push(spec.mask(islands.clone()).size(size + 9));
        }
    }
    specs
}

/// Knows nothing of a maze but its passages.
struct Graph(Vec<Vec<usize>>);

impl Graph {
    fn of(maze: &Maze) -> Self {
        let mut exits = vec![Vec::new(); maze.cell_count()];
        for (one, other) in maze.passages() {
            exits[one].push(other);
            exits[other].push(one);
        }
        Self(exits)
    }

    /// Panics unless every cell can be reached.
    fn distances(&self, from: usize) -> Vec<u32> {
        let mut distances = vec![None; self.0.len()];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if distances[cell].is_none() {
                distances[cell] = Some(distance);
                queue.extend(self.0[cell].iter().map(|&next| (next, distance + 1)));
            }
        }
        distances
            .into_iter()
            .map(|distance| distance.expect("every cell is reached"))
            .collect()
    }

    fn reach(&self, from: usize) -> u32 {
        self.distances(from).into_iter().max().unwrap()
    }
}
