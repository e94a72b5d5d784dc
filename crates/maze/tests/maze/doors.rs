//! Doors, and ends placed by hand.

use std::collections::HashMap;

use proptest::prelude::*;
use treadlight_maze::{Difficulty, Goal, Maze, Place, Point, Segment, Shape, Spec};

use crate::{Graph, floors, mask, seeded};

fn key(point: Point) -> (i64, i64) {
    (
        (point.x * 1e4).round() as i64,
        (point.y * 1e4).round() as i64,
    )
}

/// The sides on the outer wall, with their cells, found from the cells' outlines alone.
///
/// Sides that no two cells share form closed lines, each with cells on its right. Where several
/// leave one corner, the sharpest left turn stays beside the same empty space. The line round the
/// outside is the one that reaches furthest up.
fn outer_wall(maze: &Maze) -> Vec<(usize, Segment)> {
    let mut sides = HashMap::new();
    for cell in 0..maze.cell_count() {
        for side in maze.outline(cell) {
            if sides.remove(&key(side.at(0.5))).is_none() {
                sides.insert(key(side.at(0.5)), (cell, side));
            }
        }
    }
    let top = sides
        .values()
        .min_by_key(|(_, side)| (key(side.start()).1, key(side.start()).0, key(side.end()).1));
    let mut wall = vec![*top.unwrap()];
    let heading =
        |side: &Segment| (side.end().y - side.start().y).atan2(side.end().x - side.start().x);
    loop {
        let (_, last) = wall[wall.len() - 1];
        let turn = |side: &Segment| {
            (heading(side) - heading(&last) + 3.0 * std::f64::consts::PI) % std::f64::consts::TAU
        };
        let onward = sides
            .values()
            .filter(|(_, side)| key(side.start()) == key(last.end()));
        match *onward
            .min_by(|one, other| turn(&one.1).total_cmp(&turn(&other.1)))
            .unwrap()
        {
            next if next == wall[0] => return wall,
            next => wall.push(next),
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn doors_are_on_the_outer_wall_and_follow_the_goal_rule(
        spec in floors(),
        goal in prop::sample::select(Goal::ALL),
        loops in prop::sample::select(&[0, 0, 60][..]),
    ) {
        let spec = spec.goal(goal).loops(loops);
        let (maze, closed) = (spec.clone().doors(true).build()?, spec.build()?);
        prop_assert!(maze.passages().eq(closed.passages()));
        prop_assert_eq!(closed.doors().count(), 0);

        let (wall, graph) = (outer_wall(&maze), Graph::of(&maze));
        prop_assert_ne!(maze.start(), maze.goal());
        prop_assert!(wall.contains(&(maze.start(), maze.start_door().unwrap().gap)));
        prop_assert!(wall.contains(&(maze.goal(), maze.goal_door().unwrap().gap)));

        let longest_from = |from: usize| {
            let distances = graph.distances(from);
            wall.iter().map(|&(cell, _)| distances[cell]).max().unwrap()
        };
        let walk = graph.distances(maze.start())[maze.goal()];
        prop_assert_eq!(maze.solution().len(), walk as usize + 1);
        match goal {
            Goal::Farthest => prop_assert_eq!(walk, longest_from(maze.start())),
            Goal::Longest => prop_assert_eq!(Some(walk), wall.iter().map(|&(cell, _)| longest_from(cell)).max()),
            _ => {}
        }
    }

    #[test]
    fn an_end_placed_by_hand_moves_no_wall(
        spec in floors(),
        goal in prop::sample::select(Goal::ALL),
        has_doors: bool,
        number: prop::sample::Index,
    ) {
        let spec = spec.goal(goal).doors(has_doors);
        let usual = spec.build()?;
        let (cell, graph) = (number.index(usual.cell_count()), Graph::of(&usual));
        let from = spec.clone().start_at(Place::Cell(cell)).build()?;
        let to = spec.goal_at(Place::Cell(cell)).build()?;
        prop_assert_eq!((from.start(), to.goal()), (cell, cell));
        let is_on_border = outer_wall(&usual).iter().any(|&(border, _)| border == cell);
        for maze in [&from, &to] {
            prop_assert!(maze.passages().eq(usual.passages()));
            prop_assert_ne!(maze.start(), maze.goal());
            prop_assert_eq!(maze.solution().len(), graph.distances(maze.start())[maze.goal()] as usize + 1);
            prop_assert_eq!(maze.doors().count(), usize::from(has_doors) * (1 + usize::from(is_on_border)));
        }
        if goal == Goal::Farthest && !has_doors {
            prop_assert_eq!(from.solution().len(), graph.reach(cell) as usize + 1);
        }
    }
}

#[test]
fn placing_an_end_keeps_a_picked_maze() {
    let spec = Spec::new().size((9, 7)).pick(Difficulty::Hard, false);
    let placed = spec
        .clone()
        .start_at(Place::At { x: 3, y: 2 })
        .goal_at(Place::Cell(5))
        .build()
        .unwrap();
    assert_eq!((placed.start(), placed.goal()), (21, 5));
    assert!(placed.passages().eq(spec.build().unwrap().passages()));
}

#[test]
fn rings_lead_from_the_rim_to_the_centre() {
    let maze = Spec::new()
        .shape(Shape::Rings)
        .doors(true)
        .goal_at(Place::Centre)
        .build()
        .unwrap();
    assert_eq!((maze.goal(), maze.doors().count()), (0, 1));
    assert!(maze.start_door().unwrap().middle().y < 0.1);
}

#[test]
fn a_mask_with_ends_is_entered_at_one_and_left_at_the_other() {
    // The first letter is lower than the second, which is nearer the top-left corner.
    let word = mask(&[
        "....###.....",
        "....###.....",
        "....###.....",
        "....###.....",
        "....###.....",
        "###.###..###",
        "###.###..###",
    ]);
    let word = word.with_ends((0..3, 5..7), (9..12, 5..7));
    for shape in [Shape::Square, Shape::Hexagon, Shape::Triangle] {
        for (&goal, seed) in Goal::ALL.iter().cycle().zip(0..30) {
            let spec = Spec::new()
                .mask(word.clone())
                .shape(shape)
                .size(36)
                .goal(goal);
            let maze = spec.doors(true).seed(seed).build().unwrap();
            let share = |cell| maze.centre(cell).x / maze.bounds().0;
            assert!(
                share(maze.start()) < 0.25 && share(maze.goal()) > 0.75,
                "{maze:?}, {goal}"
            );
        }
    }
}

#[test]
fn an_arrow_points_the_way_and_keeps_off_the_maze() {
    let inlet = Spec::new()
        .mask(mask(&["###.###", "###.###", "###.###", "#######"]))
        .doors(true);
    let maze = inlet
        .start_at(Place::At { x: 2, y: 1 })
        .goal_at(Place::At { x: 6, y: 1 })
        .build()
        .unwrap();
    let (way_in, way_out) = (
        maze.start_door().unwrap().arrow(3.0),
        maze.goal_door().unwrap().arrow(3.0),
    );
    assert!(
        way_in.iter().all(|corner| (3.0..4.0).contains(&corner.x)) && way_in[3].x < way_in[0].x
    );
    assert_eq!(key(way_out[3]), key(Point { x: 10.0, y: 1.5 }));
}
