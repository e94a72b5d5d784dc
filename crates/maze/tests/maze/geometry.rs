//! The drawing has to be the maze: a wall exactly where there is no passage.

use std::f64::consts::TAU;

use treadlight_maze::{Maze, Point, Segment, Shape, Spec};

use crate::mask;

fn samples() -> Vec<Maze> {
    let shapes = Shape::ALL
        .iter()
        .flat_map(|&shape| [2, 3, 8].map(|size| Spec::new().shape(shape).size(size)));
    let masked = Spec::new().mask(mask(&["####..#", "#..#.##", "####..#"]));
    shapes
        .chain([masked])
        .map(|spec| spec.loops(20).seed(3).build().unwrap())
        .collect()
}

fn gap(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

fn distance(segment: Segment, point: Point) -> f64 {
    let share = match segment {
        Segment::Line { from, to } => {
            ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y))
                / gap(from, to).powi(2)
        }
        Segment::Arc {
            centre,
            angle,
            sweep,
            ..
        } => {
            (((point.y - centre.y).atan2(point.x - centre.x) - angle) * sweep.signum())
                .rem_euclid(TAU)
                / sweep.abs()
        }
    };
    gap(segment.at(share.clamp(0.0, 1.0)), point).min(gap(segment.start(), point))
}

fn covering(walls: &[Segment], point: Point) -> usize {
    walls
        .iter()
        .filter(|&&wall| distance(wall, point) < 1e-6)
        .count()
}

#[test]
fn each_side_is_a_passage_or_under_exactly_one_wall() {
    for maze in samples() {
        let walls: Vec<_> = maze.walls().collect();
        let mut walled = Vec::new();
        for cell in 0..maze.cell_count() {
            let doors: Vec<_> = maze
                .exits(cell)
                .map(|next| maze.side_between(next, cell).unwrap())
                .collect();
            for side in maze.outline(cell) {
                let middle = side.at(0.5);
                assert_eq!(
                    covering(&walls, middle) + covering(&doors, middle),
                    1,
                    "{maze:?}, cell {cell}"
                );
                if covering(&doors, middle) + covering(&walled, middle) == 0 {
                    walled.push(side);
                }
            }
        }
        let total = |segments: &[Segment]| segments.iter().map(Segment::length).sum::<f64>();
        assert!(
            (total(&walls) - total(&walled)).abs() < 1e-6,
            "{maze:?} has stray walls"
        );
    }
}

#[test]
fn outlines_close_and_fill_the_bounds() {
    for maze in samples() {
        let mut corners = Vec::new();
        for cell in 0..maze.cell_count() {
            let sides: Vec<_> = maze.outline(cell).collect();
            for (side, next) in sides.iter().zip(sides.iter().cycle().skip(1)) {
                assert!(
                    gap(side.end(), next.start()) < 1e-9,
                    "{maze:?}, cell {cell}"
                );
                assert!(
                    distance(*side, maze.centre(cell)) > 0.39,
                    "{maze:?}, cell {cell} is cramped"
                );
                corners.extend([side.start(), side.at(0.5)]);
            }
        }
        let (width, height) = maze.bounds();
        let margins: [&dyn Fn(&Point) -> f64; 4] =
            [&|p| p.x, &|p| p.y, &|p| width - p.x, &|p| height - p.y];
        for margin in margins {
            assert!(
                corners.iter().map(margin).fold(f64::MAX, f64::min).abs() < 1e-9,
                "{maze:?}"
            );
        }
    }
}

#[test]
fn runs_of_wall_are_merged() {
    assert_eq!(
        Spec::new().size((50, 1)).build().unwrap().walls().count(),
        4
    );
    let longest = |shape| {
        Spec::new()
            .shape(shape)
            .size(9)
            .build()
            .unwrap()
            .walls()
            .map(|wall| wall.length())
            .fold(0.0, f64::max)
    };
    assert!((longest(Shape::Triangle) - 9.0 * 3f64.sqrt()).abs() < 1e-9);
    assert!((longest(Shape::Rings) - 8.75 * TAU).abs() < 1e-9);
}

#[test]
fn a_strip_has_every_wall_that_reaches_it() {
    for maze in samples() {
        let points: Vec<_> = maze
            .walls()
            .flat_map(|wall| [0.013, 0.51, 0.987].map(|share| wall.at(share)))
            .collect();
        for point in points {
            let strip: Vec<_> = maze.walls_between(point.y - 0.01..point.y + 0.01).collect();
            assert_eq!(covering(&strip, point), 1, "{maze:?} at {point:?}");
        }
    }
}

#[test]
fn the_trail_runs_from_start_to_goal_clear_of_the_walls() {
    for maze in samples() {
        let walls: Vec<_> = maze.walls().collect();
        let mut here = maze.centre(maze.start());
        for segment in maze.trail(&maze.solution()) {
            assert!(gap(here, segment.start()) < 1e-9);
            here = segment.end();
            for point in (0..=20).map(|step| segment.at(f64::from(step) / 20.0)) {
                assert!(
                    walls.iter().all(|&wall| distance(wall, point) > 0.25),
                    "{maze:?} at {point:?}"
                );
            }
        }
        assert!(gap(here, maze.centre(maze.goal())) < 1e-9);
    }
}
