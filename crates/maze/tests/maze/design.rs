//! Mazes that are designed for a difficulty, judged by solvers that the designer does not know.

use std::collections::HashSet;

use proptest::prelude::*;
use treadlight_maze::Difficulty::{Easy, Expert, Hard};
use treadlight_maze::{Algorithm, Difficulty, Error, Goal, Mask, Maze, Place, Shape, Spec, Step};

use crate::solvers::{Heading, SOLVERS, Solver, deep_forks};
use crate::{Graph, floors, mask, seeded};

fn sample(spec: &Spec, difficulty: Difficulty) -> Vec<Maze> {
    let series = spec.clone().difficulty(difficulty).series(31).unwrap();
    series.iter().map(Result::unwrap).collect()
}

fn median(mazes: &[Maze], measure: impl Fn(&Maze) -> f64) -> f64 {
    let mut values = Vec::from_iter(mazes.iter().map(measure));
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn with_doors(size: u32) -> [Spec; 2] {
    [Goal::Farthest, Goal::Opposite].map(|goal| Spec::new().size(size).doors(true).goal(goal))
}

fn star() -> Mask {
    Mask::from_fn(60, |x, y| {
        let (x, y) = (f64::from(x) - 30.0, f64::from(y) - 30.0);
        x.hypot(y) < 20.0 + 9.5 * (5.0 * y.atan2(x)).cos()
    })
    .unwrap()
}

fn levels() -> impl Strategy<Value = Difficulty> {
    prop::sample::select(Difficulty::ALL)
}

#[test]
fn each_level_misleads_every_solver_more_than_the_one_before() {
    for spec in with_doors(30) {
        let samples = Vec::from_iter(Difficulty::ALL.iter().map(|&level| sample(&spec, level)));
        let medians = |measure: &dyn Fn(&Maze) -> f64| {
            Vec::from_iter(samples.iter().map(|mazes| median(mazes, measure)))
        };
        for solver in SOLVERS {
            let detours = medians(&|maze| solver.detour(maze));
            // One that is right in every tie has the advantage of knowing the answer.
            let least = match solver.heading {
                Heading::BlocksAndLuck => [9.0, 15.0],
                _ => [15.0, 19.0],
            };
            assert!(
                detours.is_sorted_by(|easier, harder| easier < harder)
                    && detours[2] >= least[0]
                    && detours[3] >= least[1],
                "{solver:?} {detours:?}"
            );
        }
        let forks = medians(&|maze| deep_forks(maze).len() as f64);
        assert!(
            forks.is_sorted_by(|easier, harder| easier < harder),
            "{forks:?}"
        );
        let shares = medians(&|maze| maze.solution().len() as f64 / 9.0);
        assert!(shares.iter().all(|&share| share >= 18.0), "{shares:?}");
    }
}

#[test]
fn an_expert_maze_is_as_hard_from_either_end_and_has_forks_all_the_way() {
    for spec in with_doors(30) {
        let mazes = sample(&spec, Expert);
        let [forwards, backwards] =
            [0, 1].map(|end| median(&mazes, |maze| SOLVERS[0].detours(maze)[end]));
        assert!((forwards - backwards).abs() < 5.0, "{forwards} {backwards}");
        for maze in &mazes {
            let length = maze.solution().len();
            let fifths: HashSet<_> = deep_forks(maze).iter().map(|at| 5 * at / length).collect();
            assert_eq!(fifths.len(), 5, "{maze:?}");
        }
    }
}

#[test]
fn expert_is_hard_in_every_kind_of_maze() {
    let spec = Spec::new().doors(true).size(30);
    let solver = Solver {
        sight: 5,
        heading: Heading::ShakyAngle,
    };
    for spec in [
        spec.clone().shape(Shape::Rings).size(12),
        spec.clone()
            .shape(Shape::Rings)
            .size(12)
            .goal_at(Place::Centre),
        spec.clone().shape(Shape::Hexagon).size(12),
        spec.clone().shape(Shape::Triangle).size(22),
        spec.clone().mask(star()).size(36).goal(Goal::Opposite),
        spec.clone().mask(star()).size(30).hidden(true),
        spec.clone().weave(70),
        spec.clone().loops(50),
        spec.clone().algorithm(Algorithm::Prim),
        spec.clone().doors(false).goal(Goal::Longest),
    ] {
        let mazes = sample(&spec, Expert);
        for solver in [SOLVERS[0], solver] {
            let detour = median(&mazes, |maze| solver.detour(maze));
            assert!(detour >= 16.0, "{detour} {solver:?} {spec:?}");
        }
    }
}

#[test]
fn every_small_hard_maze_has_three_deep_branches() {
    for spec in with_doors(10).into_iter().chain([Spec::new().size(10)]) {
        for maze in spec.difficulty(Hard).series(100).unwrap().iter() {
            let maze = maze.unwrap();
            assert!(deep_forks(&maze).len() >= 3, "{maze:?}");
        }
    }
}

#[test]
fn an_easy_way_never_just_follows_the_outer_wall() {
    for (width, height) in [(4, 5), (5, 5), (7, 9), (20, 12)] {
        for spec in with_doors(0) {
            let spec = spec.size((width as u32, height as u32)).difficulty(Easy);
            for maze in spec.series(60).unwrap().iter().map(Result::unwrap) {
                let is_inside = |cell: &&usize| {
                    (1..width - 1).contains(&(**cell % width))
                        && (1..height - 1).contains(&(**cell / width))
                };
                let solution = maze.solution();
                assert!(4 * solution.iter().filter(is_inside).count() >= solution.len());
                assert!(maze.measures().decisions > 0, "{maze:?}");
            }
        }
    }
}

#[test]
fn even_tiny_easy_mazes_seldom_repeat() {
    let spec = Spec::new()
        .size((4, 6))
        .goal(Goal::Opposite)
        .difficulty(Easy);
    let series = spec.series(400).unwrap();
    let walls = series
        .iter()
        .map(|maze| Vec::from_iter(maze.unwrap().passages()));
    assert!(HashSet::<Vec<_>>::from_iter(walls).len() >= 398);
}

#[test]
fn the_solution_has_the_texture_of_the_rest() {
    for algorithm in [Algorithm::Backtracker, Algorithm::Wilson] {
        for &level in Difficulty::ALL {
            // Off the solution and on it: cells that are no dead end, junctions and straights.
            let mut counts = [[0.0; 3]; 2];
            for maze in sample(&Spec::new().size(30).algorithm(algorithm), level) {
                let solution: HashSet<_> = maze.solution().into_iter().collect();
                for (cell, exits) in Graph::of(&maze).0.iter().enumerate() {
                    let is_straight = matches!(exits[..], [one, other] if one + other == 2 * cell);
                    let found = [exits.len() > 1, exits.len() > 2, is_straight];
                    let counts = &mut counts[usize::from(solution.contains(&cell))];
                    (0..3).for_each(|kind| counts[kind] += f64::from(found[kind]));
                }
            }
            for kind in [1, 2] {
                let [off, on] = counts.map(|counts| counts[kind] / counts[0]);
                assert!((on - off).abs() < 0.09, "{algorithm} {level} {on} {off}");
            }
        }
    }
}

#[test]
fn a_hidden_picture_stays_the_solution() {
    let corner = mask(&["#...", "#...", "####"]);
    let spec = Spec::new().mask(corner).hidden(true);
    let cells = |spec: Spec| HashSet::<usize>::from_iter(spec.build().unwrap().solution());
    for &level in Difficulty::ALL {
        assert_eq!(cells(spec.clone().difficulty(level)), cells(spec.clone()));
    }
}

#[test]
fn a_seed_keeps_its_design() {
    let spec = Spec::new().doors(true).seed(26);
    let fingerprints = [
        spec.clone().difficulty(Easy),
        spec.clone().difficulty(Difficulty::Medium).weave(60),
        spec.clone()
            .difficulty(Hard)
            .shape(Shape::Hexagon)
            .loops(20),
        spec.clone().difficulty(Expert).shape(Shape::Rings),
        spec.difficulty(Expert).shape(Shape::Triangle),
    ]
    .map(|spec| {
        let maze = spec.build().unwrap();
        (maze.passages()).fold(maze.goal() as u32, |sum, (one, other)| {
            sum.wrapping_mul(31).wrapping_add((one * other) as u32)
        })
    });
    assert_eq!(
        fingerprints,
        [1556441442, 3382470922, 1168690176, 1121609476, 250736990]
    );
}

#[test]
fn what_cannot_be_made_is_refused_before_any_work() {
    let spec = Spec::new().size(6000);
    assert!(spec.summary().is_ok());
    assert!(matches!(
        spec.difficulty(Easy).summary(),
        Err(Error::TooManyCells { .. })
    ));
    assert_eq!(
        Spec::new().pick(Expert, false).summary(),
        Err(Error::ExpertNotPicked)
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_design_is_a_whole_maze_whose_ends_keep_their_rule(
        spec in floors(),
        level in levels(),
        goal in prop::sample::select(Goal::ALL),
        loops in prop::sample::select(&[0, 0, 40, 100][..]),
        has_doors: bool,
    ) {
        let spec = spec.goal(goal).loops(loops).doors(has_doors);
        let (maze, steps) = spec.clone().difficulty(level).record().unwrap();
        let graph = Graph::of(&maze);
        let steps_to_goal = graph.distances(maze.start())[maze.goal()];
        prop_assert_eq!(maze.solution().len(), steps_to_goal as usize + 1);
        prop_assert!(loops > 0 || maze.passages().count() == maze.cell_count() - 1);
        prop_assert_eq!(maze.doors().count(), 2 * usize::from(has_doors));
        match goal {
            Goal::Opposite => prop_assert_eq!(maze.goal(), spec.build().unwrap().goal()),
            _ => prop_assert!(has_doors || graph.reach(maze.start()) == steps_to_goal),
        }

        let mut carved = Vec::from_iter(steps.iter().map(|step| match *step {
            Step::Carve { from, to } => (from.min(to), from.max(to)),
            _ => panic!("{step:?}"),
        }));
        let mut passages = Vec::from_iter(spec.difficulty(level).build().unwrap().passages());
        carved.sort_unstable();
        passages.sort_unstable();
        prop_assert_eq!(carved, passages);
    }

    #[test]
    fn every_crossing_of_a_woven_design_is_open(
        size in 3..14u32,
        weave in 1..=100u32,
        level in levels(),
        algorithm in prop::sample::select(Algorithm::ALL),
        start in 0..9usize,
        seed: u64,
    ) {
        let spec = Spec::new().size(size).weave(weave).algorithm(algorithm).seed(seed);
        let maze = spec.start_at(Place::Cell(start)).difficulty(level).build().unwrap();
        prop_assert_eq!(maze.start(), start);
        prop_assert_eq!(maze.passages().count(), maze.cell_count() - 1);
        prop_assert_eq!(Graph::of(&maze).reach(start) as usize + 1, maze.solution().len());
        for bridge in 0..maze.cell_count() {
            if let Some((one, other)) = maze.tunnel_under(bridge) {
                prop_assert!(maze.exits(one).any(|exit| exit == other));
                prop_assert_eq!(maze.exits(bridge).count(), 2);
            }
        }
    }

    #[test]
    fn the_challenge_is_what_such_a_solver_meets(spec in floors(), level in prop::option::of(levels())) {
        let maze = spec.difficulty(level).build().unwrap();
        let (challenge, forks) = (maze.challenge(), deep_forks(&maze).len());
        prop_assert_eq!(challenge.forks, forks);
        let off_solution = 1.0 - maze.solution().len() as f64 / maze.cell_count() as f64;
        prop_assert!(challenge.detour <= off_solution + 1e-9 && (forks > 0 || challenge.detour == 0.0));
    }
}

#[test]
fn the_reported_detour_is_near_that_of_a_solver_with_the_same_rules() {
    let solver = Solver {
        sight: 5,
        heading: Heading::Line,
    };
    for &level in Difficulty::ALL {
        let mazes = sample(&Spec::new().size(30), level);
        // They break ties differently, and this one stops searching once it sees the goal.
        let apart = |maze: &Maze| (100.0 * maze.challenge().detour - solver.detour(maze)).abs();
        assert!(median(&mazes, apart) < 1.0, "{level}");
    }
}
