//! What holds for every maze, checked by a search that shares no code with the crate.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use treadlight_maze::{Algorithm, Goal, Shape, Spec, Step};

use crate::{Graph, pairings, seeded};

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_pairing_is_perfect_with_the_farthest_goal(size in 2..12u32, seed: u64) {
        for spec in pairings(size) {
            let maze = spec.clone().seed(seed).build().unwrap();
            prop_assert_eq!(spec.cell_count(), Ok(maze.cell_count()));
            prop_assert_eq!(maze.passages().count(), maze.cell_count() - 1, "{:?}", spec);
            let distances = Graph::of(&maze).distances(maze.start());
            prop_assert_eq!(Some(&distances[maze.goal()]), distances.iter().max(), "{:?}", spec);
        }
    }

    #[test]
    fn solution_distances_and_measures_agree_with_the_passages(
        size in 2..10u32, seed: u64, loops in prop_oneof![Just(0), 1..=100u32], goal in prop::sample::select(Goal::ALL),
    ) {
        for spec in pairings(size) {
            let maze = spec.seed(seed).loops(loops).goal(goal).build().unwrap();
            let (graph, solution, measures) = (Graph::of(&maze), maze.solution(), maze.measures());
            let distances = graph.distances(maze.start());
            prop_assert_eq!(&maze.distances(), &distances);
            prop_assert_eq!((solution[0], solution[solution.len() - 1]), (maze.start(), maze.goal()));
            prop_assert_ne!(maze.start(), maze.goal());
            prop_assert!(solution.windows(2).all(|pair| graph.0[pair[0]].contains(&pair[1])));
            prop_assert_eq!(solution.len(), distances[maze.goal()] as usize + 1);
            prop_assert_eq!(measures.solution_length, solution.len());
            prop_assert_eq!(measures.dead_ends, graph.0.iter().filter(|exits| exits.len() == 1).count());
            let forks = solution[1..solution.len() - 1].iter().filter(|&&cell| graph.0[cell].len() > 2).count();
            prop_assert_eq!(measures.decisions, forks + usize::from(graph.0[maze.start()].len() > 1));
            for (cell, exits) in graph.0.iter().enumerate() {
                prop_assert_eq!(maze.exits(cell).collect::<BTreeSet<_>>(), exits.iter().copied().collect());
            }
        }
    }

    #[test]
    fn no_walk_is_longer_than_the_longest(size in 2..6u32, seed: u64, loops in prop_oneof![Just(0), 1..=100u32]) {
        for spec in pairings(size) {
            let maze = spec.seed(seed).loops(loops).goal(Goal::Longest).build().unwrap();
            let graph = Graph::of(&maze);
            let longest = (0..maze.cell_count()).map(|cell| graph.reach(cell)).max().unwrap();
            prop_assert_eq!(maze.measures().solution_length, longest as usize + 1);
        }
    }

    #[test]
    fn replaying_the_steps_gives_the_maze(size in 2..7u32, seed: u64, loops in 0..=50u32) {
        for spec in pairings(size) {
            let spec = spec.seed(seed).loops(loops);
            let (maze, steps) = spec.record().unwrap();
            let pair = |from: usize, to: usize| (from.min(to), from.max(to));
            let mut open = BTreeSet::new();
            for step in steps {
                match step {
                    Step::Carve { from, to } => prop_assert!(open.insert(pair(from, to))),
                    Step::Back { from, to } => prop_assert!(open.contains(&pair(from, to))),
                    Step::Wall { from, to } => prop_assert!(open.remove(&pair(from, to))),
                    Step::OpenAll => {
                        let pairs = (0..maze.cell_count()).flat_map(|to| (0..to).map(move |from| (from, to)));
                        open.extend(pairs.filter(|&(from, to)| maze.side_between(from, to).is_some()));
                    }
                    other => panic!("unknown step {other:?}"),
                }
            }
            prop_assert_eq!(open, spec.build().unwrap().passages().collect());
        }
    }
}

#[test]
fn the_backtracker_is_one_unbroken_walk_from_the_start_and_back() {
    let (maze, steps) = Spec::new().size(9).record().unwrap();
    let end = steps.iter().fold(maze.start(), |here, step| match *step {
        Step::Carve { from, to } | Step::Back { from, to } if from == here => to,
        other => panic!("{other:?} does not start at {here}"),
    });
    assert_eq!((end, steps.len()), (maze.start(), 2 * 80));
}

/// Pearson's statistic over the 192 mazes of a 3×3 grid.
fn unevenness(algorithm: Algorithm) -> f64 {
    let mut counts: HashMap<Vec<(usize, usize)>, f64> = HashMap::new();
    for maze in Spec::new()
        .size(3)
        .algorithm(algorithm)
        .series(192 * 100)
        .unwrap()
        .iter()
    {
        *counts
            .entry(maze.unwrap().passages().collect())
            .or_default() += 1.0;
    }
    let unseen = (192 - counts.len()) as f64 * 100.0;
    unseen
        + counts
            .values()
            .map(|count| (count - 100.0).powi(2) / 100.0)
            .sum::<f64>()
}

#[test]
fn random_walks_are_uniform_and_kruskal_is_not() {
    // With 191 degrees of freedom, a fair draw passes 257 once in a thousand times.
    assert!(unevenness(Algorithm::Wilson) < 257.0);
    assert!(unevenness(Algorithm::AldousBroder) < 257.0);
    assert!(unevenness(Algorithm::Kruskal) > 257.0);
}

#[test]
fn dead_ends_match_the_published_shares() {
    use Algorithm::*;
    for (algorithm, percent) in [
        (Backtracker, 10.0),
        (BinaryTree, 25.0),
        (Wilson, 29.4),
        (AldousBroder, 29.4),
        (Kruskal, 30.6),
    ] {
        let measures = Spec::new()
            .size(200)
            .algorithm(algorithm)
            .build()
            .unwrap()
            .measures();
        let share = 100.0 * measures.dead_ends as f64 / measures.cells as f64;
        assert!((share - percent).abs() < 0.6, "{algorithm}: {share}%");
    }
}

#[test]
fn loops_open_that_share_of_the_dead_ends() {
    let dead_ends = |percent| {
        Spec::new()
            .size(60)
            .loops(percent)
            .build()
            .unwrap()
            .measures()
            .dead_ends
    };
    let all = dead_ends(0);
    assert!(dead_ends(1) < all);
    assert!(dead_ends(50).abs_diff(all / 2) <= 1);
    assert_eq!(dead_ends(100), 0);
}

#[test]
fn the_opposite_goal_lies_across_the_maze() {
    let ends = |shape, size| {
        let maze = Spec::new()
            .shape(shape)
            .size(size)
            .goal(Goal::Opposite)
            .build()
            .unwrap();
        (maze.start(), maze.goal())
    };
    assert_eq!(ends(Shape::Square, 5), (0, 24));
    assert_eq!(ends(Shape::Circle, 5), (0, 20));
    assert_eq!(ends(Shape::Triangle, 5), (0, 24));
    assert_eq!(ends(Shape::Hexagon, 3), (0, 18));
    assert_eq!(ends(Shape::Rings, 3), (0, 1 + 6 + 6));
}
