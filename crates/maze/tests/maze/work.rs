//! Estimating the work of a spec, and stopping it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use treadlight_maze::{Algorithm, Difficulty, Error, Goal, Shape, Spec};

/// Says to stop at the check after `allowed`, and counts the checks.
fn stopping(spec: &Spec, allowed: usize) -> (Spec, Arc<AtomicUsize>) {
    let checks = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&checks);
    (
        spec.clone()
            .stop_when(move || counter.fetch_add(1, Ordering::Relaxed) >= allowed),
        checks,
    )
}

#[test]
fn long_work_can_be_stopped_part_way_and_asking_changes_no_maze() {
    let longest = Spec::new().size(30).goal(Goal::Longest).loops(100);
    for spec in [
        Spec::new().difficulty(Difficulty::Hard),
        Spec::new().pick(Difficulty::Hard, false),
        Spec::new()
            .size((400, 3))
            .algorithm(Algorithm::AldousBroder),
        Spec::new().size((3000, 1)).algorithm(Algorithm::Wilson),
        longest.clone().doors(true),
        longest,
    ] {
        let (stopped, checks) = stopping(&spec, 1);
        assert_eq!(stopped.build().unwrap_err(), Error::Stopped, "{spec:?}");
        assert_eq!(checks.load(Ordering::Relaxed), 2);

        let (asked, plain) = (
            stopping(&spec, usize::MAX).0.build().unwrap(),
            spec.build().unwrap(),
        );
        assert!(asked.passages().eq(plain.passages()) && asked.solution() == plain.solution());
    }
}

#[test]
fn the_estimate_rises_with_each_costly_option_and_carves_nothing() {
    let (mut spec, checks) = stopping(&Spec::new().size(50), 0);
    let changes: [fn(Spec) -> Spec; 5] = [
        |spec| spec.shape(Shape::Rings),
        |spec| spec.algorithm(Algorithm::AldousBroder),
        |spec| spec.goal(Goal::Longest).loops(100),
        |spec| spec.pick(Difficulty::Hard, false),
        |spec| spec.size(200),
    ];
    for change in changes {
        let before = spec.cost().unwrap();
        spec = change(spec);
        assert!(spec.cost().unwrap() > before * 3 / 2, "{spec:?}");
    }
    assert!(spec.series(30).unwrap().cost(30) > 3 * spec.cost().unwrap());
    let plain = Spec::new().size(50);
    assert!(
        plain.clone().difficulty(Difficulty::Easy).cost().unwrap() > 10 * plain.cost().unwrap()
    );
    assert_eq!(checks.load(Ordering::Relaxed), 0);
}
