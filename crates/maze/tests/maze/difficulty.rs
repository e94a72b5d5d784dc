//! The bands of picked mazes, and series of mazes.

use std::collections::HashSet;

use treadlight_maze::{Algorithm, Difficulty, Error, Goal, Measures, Shape, Spec, Step};

/// For each difficulty, from seeds far apart, as separate runs of a program would have.
fn samples(spec: &Spec) -> Vec<Vec<Measures>> {
    let sample = |&difficulty: &Difficulty| {
        let series = [0, 1 << 20, u64::MAX - 3].map(|seed| {
            spec.clone()
                .pick(difficulty, false)
                .seed(seed)
                .series(15)
                .unwrap()
        });
        series
            .iter()
            .flat_map(|series| series.iter())
            .map(|maze| maze.unwrap().measures())
            .collect()
    };
    Difficulty::ALL[..3].iter().map(sample).collect()
}

fn is_below(easier: &[Measures], harder: &[Measures], measure: fn(&Measures) -> usize) -> bool {
    easier.iter().map(measure).max() < harder.iter().map(measure).min()
}

#[test]
fn solution_lengths_never_overlap() {
    let shapes = Shape::ALL
        .iter()
        .map(|&shape| Spec::new().shape(shape).size(7));
    let algorithms = Algorithm::ALL
        .iter()
        .map(|&algorithm| Spec::new().algorithm(algorithm).size(12));
    for spec in shapes
        .chain(algorithms)
        .chain([Spec::new().loops(30), Spec::new().size(4)])
    {
        for pair in samples(&spec).windows(2) {
            assert!(
                is_below(&pair[0], &pair[1], |measures| measures.solution_length),
                "{spec:?}"
            );
        }
    }
}

#[test]
fn a_hard_maze_has_more_decisions_too() {
    let samples = samples(&Spec::new());
    assert!(is_below(&samples[0], &samples[2], |measures| measures.decisions));
}

#[test]
fn decisions_decide_when_all_solutions_are_as_long() {
    for pair in samples(
        &Spec::new()
            .algorithm(Algorithm::BinaryTree)
            .goal(Goal::Opposite),
    )
    .windows(2)
    {
        assert!(is_below(&pair[0], &pair[1], |measures| measures.decisions));
    }
}

#[test]
fn mazes_of_one_difficulty_differ() {
    let series = Spec::new()
        .size(10)
        .pick(Difficulty::Hard, false)
        .series(100)
        .unwrap();
    let mazes: HashSet<Vec<_>> = series
        .iter()
        .map(|maze| maze.unwrap().passages().collect())
        .collect();
    assert_eq!(mazes.len(), 100);
}

#[test]
fn a_corridor_has_no_difficulties() {
    let corridor = Spec::new().size((9, 1));
    assert_eq!(
        corridor.pick(Difficulty::Hard, false).build().unwrap_err(),
        Error::NoDifficulties
    );
}

#[test]
fn each_maze_of_a_series_can_be_made_alone() {
    let (spec, difficulty) = (Spec::new().size(9).seed(40), Difficulty::Medium);
    for maze in spec
        .clone()
        .pick(difficulty, false)
        .series(6)
        .unwrap()
        .iter()
    {
        let maze = maze.unwrap();
        assert_eq!(maze.difficulty(), Some(difficulty));
        let (alone, steps) = spec
            .clone()
            .seed(maze.seed())
            .pick(difficulty, false)
            .record()
            .unwrap();
        assert!(alone.passages().eq(maze.passages()));
        assert_eq!(
            steps
                .iter()
                .filter(|step| matches!(step, Step::Carve { .. }))
                .count(),
            80
        );
    }
}
