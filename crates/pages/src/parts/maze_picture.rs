//! Pictures of freshly carved mazes.

use maud::{Markup, html};
use treadlight_maze::{Maze, Shape, Spec};
use treadlight_print::Drawing;

use crate::{assets, hosting::Site};

/// The maze with its solution.
pub fn render(maze: &Maze) -> Markup {
    let (start, goal) = (maze.centre(maze.start()), maze.centre(maze.goal()));
    html! {
        svg .maze-picture viewBox=(view(maze)) aria-hidden="true" {
            path .trail pathLength="1" d=(Drawing::path_data(maze.trail(&maze.solution()))) {}
            path .walls d=(Drawing::path_data(maze.walls())) {}
            circle .start cx=(start.x as f32) cy=(start.y as f32) r="0.325" {}
            circle .goal cx=(goal.x as f32) cy=(goal.y as f32) r="0.3" {}
        }
    }
}

/// The icon drawn for a shape, or else a tiny maze of that shape.
pub fn shape_icon(site: Site, shape: Shape) -> Markup {
    let name = format!("maze-{shape}");
    html! {
        @if assets::has_icon(&name) {
            (site.icon(&name))
        } @else if let Ok(maze) = Spec::new().shape(shape).size(3).seed(1).build() {
            svg .icon viewBox=(view(&maze)) aria-hidden="true" {
                path vector-effect="non-scaling-stroke" d=(Drawing::path_data(maze.walls())) {}
            }
        }
    }
}

fn view(maze: &Maze) -> String {
    let (width, height) = maze.bounds();
    format!("-0.2 -0.2 {:.2} {:.2}", width + 0.4, height + 0.4)
}
