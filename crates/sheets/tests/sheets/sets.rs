//! Sets of mazes: how they rise, and that none comes twice.

use std::collections::HashSet;

use treadlight_maze::{Difficulty, Maze, Shape};
use treadlight_sheets::link::{Link, Page};
use treadlight_sheets::{Plan, limits::Reach};

use crate::{context, mazes, message, plan};

fn walls(mazes: &[Maze]) -> HashSet<Vec<(usize, usize)>> {
    mazes.iter().map(|maze| maze.passages().collect()).collect()
}

fn levels(mazes: &[Maze]) -> Vec<Difficulty> {
    let mut levels = Vec::from_iter(mazes.iter().map(|maze| maze.difficulty().unwrap()));
    levels.dedup();
    levels
}

#[test]
fn rising_alone_goes_through_every_level_and_from_small_to_large() {
    let mazes = mazes(&plan("count=30&rising=true"));
    assert_eq!(levels(&mazes), Difficulty::ALL);
    assert!(mazes.is_sorted_by_key(Maze::cell_count));
    let (first, last) = (&mazes[0], &mazes[29]);
    assert!(last.cell_count() > 8 * first.cell_count());
    assert!(last.challenge().forks > 8 * first.challenge().forks);
}

#[test]
fn ages_go_through_every_level() {
    let level = |age| plan(&format!("age={age}")).maze(0).unwrap().difficulty();
    assert_eq!(
        ["4", "5", "10", "adult"].map(|age| level(age).unwrap()),
        Difficulty::ALL
    );
    assert_eq!(
        levels(&mazes(&plan("age=4..adult&count=8"))),
        Difficulty::ALL
    );
}

#[test]
fn whatever_takes_turns_does_so_on_the_command_line_too() {
    for (query, outlines) in [
        ("shape=picture", 8),
        ("shape=square,rings", 2),
        ("outline=snowman,t-rex", 2),
    ] {
        let query = format!("v=2&{query}&size=20&count=9&seed=7");
        let link = Link::read(Page::Maze, &query, Reach::Command).unwrap();
        let plan = Plan::new(link.options, None, context(Reach::Command)).unwrap();
        assert_eq!(plan.summaries().count(), outlines, "{query}");
    }
}

#[test]
fn no_maze_comes_twice_even_for_the_youngest() {
    for query in [
        "age=3&per_page=4&count=24",
        "age=3&per_page=6&count=60",
        "age=3&book=true&count=100&paper=6x9",
        "age=5&book=true&count=100&paper=5x8",
    ] {
        let mazes = mazes(&plan(query));
        assert_eq!(walls(&mazes).len(), mazes.len(), "{query}");
    }
}

#[test]
fn sets_with_neighbouring_seeds_share_no_maze() {
    for query in [
        "book=true&age=6&count=100&paper=6x9",
        "book=true&age=3&count=100&paper=8.5x11",
        "age=3&per_page=4&count=24",
        "difficulty=hard&size=8&count=40",
    ] {
        let [one, other] = [1, 2].map(|seed| walls(&mazes(&plan(&format!("{query}&seed={seed}")))));
        assert_eq!(one.intersection(&other).count(), 0, "{query}");
    }
}

#[test]
fn any_sheet_of_a_set_can_be_made_again_by_itself() {
    for query in ["age=3&per_page=6&count=40", "book=true&count=16&paper=6x9"] {
        let set = plan(query);
        for (index, maze) in mazes(&set).iter().enumerate() {
            let address = set.link(index).unwrap().query();
            let link = Link::read(Page::Maze, &address, Reach::Command).unwrap();
            let alone = Plan::new(link.options, None, context(Reach::Command)).unwrap();
            assert!(
                alone.maze(0).unwrap().passages().eq(maze.passages()),
                "{address}"
            );
        }
    }
}

#[test]
fn no_way_runs_along_the_outer_wall() {
    for query in [
        "age=8&rising=true&count=40",
        "age=3&per_page=4&count=40",
        "book=true&count=30&paper=6x9&shape=square",
    ] {
        for maze in mazes(&plan(query)) {
            assert_eq!(maze.shape(), Shape::Square);
            let ((width, height), solution) = (maze.bounds(), maze.solution());
            let inside = (solution.iter().map(|&cell| maze.centre(cell)))
                .filter(|at| at.x > 1.0 && at.y > 1.0 && at.x < width - 1.0 && at.y < height - 1.0);
            assert!(4 * inside.count() >= solution.len(), "{query}: {maze:?}");
        }
    }
}

#[test]
fn a_book_starts_at_its_readers_size_and_rises_steadily() {
    for reader in [
        "age=adult&difficulty=hard",
        "age=adult",
        "age=9",
        "age=5",
        "",
    ] {
        let book = plan(&format!("book=true&count=100&paper=8.5x11&{reader}"));
        let cells = Vec::from_iter((0..100).map(|index| book.cells(index..index + 1) as f64));
        let mut most = 0.0;
        for (index, &count) in cells.iter().enumerate() {
            most = count.max(most);
            assert!(count > 0.75 * most, "{reader}: maze {index} of {cells:?}");
        }
        let sum = |part: &[f64]| part.iter().sum::<f64>();
        assert!(
            Vec::from_iter(cells.chunks(25).map(sum)).is_sorted(),
            "{reader}: {cells:?}"
        );
        if !reader.is_empty() {
            let sheet = plan(&format!("paper=8.5x11&{reader}")).cells(0..1) as f64;
            assert!(cells[0] > 0.6 * sheet, "{reader}: {} of {sheet}", cells[0]);
        }
    }
    let book = mazes(&plan("book=true&count=4&paper=5x8&age=adult"));
    assert_eq!(levels(&book), [Difficulty::Hard, Difficulty::Expert]);
}

#[test]
fn version_1_has_no_expert() {
    let link = Link::read(Page::Maze, "v=1&seed=1&difficulty=expert", Reach::Page).unwrap();
    let refusal = Plan::new(link.options, None, context(Reach::Page)).err();
    assert!(message(refusal.unwrap()).contains("v=2"));
}
