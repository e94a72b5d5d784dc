//! Pictures of freshly carved mazes.

use maud::{Markup, html};
use treadlight_maze::{Maze, Segment, Shape, Spec};

use crate::{assets, page::icon};

/// Units of the picture to a cell, so that whole numbers are precise enough.
const SCALE: f64 = 40.0;

/// The maze with its solution.
pub fn render(maze: &Maze) -> Markup {
    let (start, goal) = (maze.centre(maze.start()), maze.centre(maze.goal()));
    html! {
        svg .maze-picture viewBox=(view(maze)) aria-hidden="true" {
            path .trail pathLength="1" d=(path(maze.trail(&maze.solution()))) {}
            path .walls d=(path(maze.walls())) {}
            circle .start cx=(scaled(start.x)) cy=(scaled(start.y)) r="13" {}
            circle .goal cx=(scaled(goal.x)) cy=(scaled(goal.y)) r="12" {}
        }
    }
}

/// The icon drawn for a shape, or else a tiny maze of that shape.
pub fn shape_icon(shape: Shape) -> Markup {
    let name = format!("maze-{shape}");
    html! {
        @if assets::has_icon(&name) {
            (icon(&name))
        } @else if let Ok(maze) = Spec::new().shape(shape).size(3).seed(1).build() {
            svg .icon viewBox=(view(&maze)) aria-hidden="true" {
                path vector-effect="non-scaling-stroke" d=(path(maze.walls())) {}
            }
        }
    }
}

fn view(maze: &Maze) -> String {
    let (width, height) = maze.bounds();
    format!("-8 -8 {} {}", scaled(width) + 16, scaled(height) + 16)
}

fn scaled(length: f64) -> i64 {
    (length * SCALE).round() as i64
}

/// Arcs become short chords, which look the same at this size.
fn path(segments: impl Iterator<Item = Segment>) -> String {
    let mut path = String::new();
    let mut pen = None;
    for segment in segments {
        let points = match segment {
            Segment::Line { from, to } => vec![from, to],
            Segment::Arc {
                centre,
                radius,
                angle,
                sweep,
            } => {
                let chords = (sweep.abs() * 8.0).ceil().max(1.0);
                let turned = |chord| angle + sweep * f64::from(chord) / chords;
                let ends = (0..=chords as u32).map(|chord| centre.towards(turned(chord), radius));
                ends.collect()
            }
        };
        for (index, point) in points.into_iter().enumerate() {
            let (x, y) = (scaled(point.x), scaled(point.y));
            if pen.replace((x, y)) != Some((x, y)) {
                path += &format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' });
            }
        }
    }
    path
}
