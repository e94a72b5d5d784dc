//! A maze for a terminal, one line at a time.

use std::io::{self, Write};

use treadlight_maze::{Maze, Point};

use crate::Drawing;
use crate::path::dots;

const COLUMNS_A_CELL: f64 = 3.0;
/// A Braille character is two dots across and four down. These are their bits, by row.
const BRAILLE: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const DOTS_A_CELL: f64 = 2.0 * COLUMNS_A_CELL;

pub(crate) fn write(drawing: &Drawing, out: &mut impl Write) -> io::Result<()> {
    let maze = drawing.maze;
    let is_ascii = maze.has_square_cells();
    let lines_a_cell = if is_ascii { 2.0 } else { DOTS_A_CELL / 4.0 };
    let place = |point: Point| {
        (
            whole(point.y * lines_a_cell),
            whole(point.x * COLUMNS_A_CELL),
        )
    };

    let route = drawing.route();
    let trail: Vec<Point> = if is_ascii {
        maze.trail(&route)
            .flat_map(|segment| dots(segment, 0.25))
            .collect()
    } else {
        // A whole character is as wide as a corridor, so a full line would wipe out the walls.
        route.iter().map(|&cell| maze.centre(cell)).collect()
    };
    let trail = trail.into_iter().map(|point| (place(point), '*'));
    let ends = [(maze.start(), 'S'), (maze.goal(), 'G')]
        .map(|(cell, letter)| (place(maze.centre(cell)), letter));
    let mut marks: Vec<_> = trail.chain(ends).collect();
    // The sort is stable, so the letters stay on top of the trail.
    marks.sort_by_key(|&((row, _), _)| row);
    let mut marks = marks.into_iter().peekable();

    let (width, height) = maze.bounds();
    let (last_row, last_column) = place(Point {
        x: width,
        y: height,
    });
    let mut line = vec![' '; last_column + 1];
    for row in 0..=last_row {
        line.fill(' ');
        if is_ascii {
            ascii_walls(maze, row, &mut line);
        } else {
            braille_walls(maze, row, &mut line);
        }
        while let Some(((_, column), mark)) = marks.next_if(|&((mark_row, _), _)| mark_row == row) {
            line[column] = mark;
        }
        writeln!(out, "{}", String::from_iter(&line).trim_end())?;
    }
    Ok(())
}

/// Rounds down, except for what is a rounding error short of the next number.
fn whole(number: f64) -> usize {
    (number + 1e-6) as usize
}

/// Even rows lie between cells, and odd rows pass through them.
fn ascii_walls(maze: &Maze, row: usize, line: &mut [char]) {
    let y = row as f64 / 2.0;
    for wall in maze.walls_between(y - 0.25..y + 0.25) {
        let (from, to) = (wall.start(), wall.end());
        let column = whole(from.x.min(to.x) * COLUMNS_A_CELL);
        if from.y == y && to.y == y {
            line[column..column + 4].copy_from_slice(&['+', '-', '-', '+']);
        } else if from.y == y || to.y == y {
            line[column] = '+';
        } else if from.y + to.y == 2.0 * y {
            line[column] = '|';
        }
    }
}

fn braille_walls(maze: &Maze, row: usize, line: &mut [char]) {
    let height = |row: usize| (4 * row) as f64 / DOTS_A_CELL;
    let mut patterns = vec![0; line.len()];
    let walls = maze.walls_between(height(row) - 0.01..height(row + 1));
    for point in walls.flat_map(|wall| dots(wall, 1.0 / DOTS_A_CELL)) {
        let (x, y) = (whole(point.x * DOTS_A_CELL), whole(point.y * DOTS_A_CELL));
        if y / 4 == row {
            patterns[x / 2] |= BRAILLE[y % 4][x % 2];
        }
    }
    for (character, pattern) in line
        .iter_mut()
        .zip(patterns)
        .filter(|&(_, pattern)| pattern != 0)
    {
        *character =
            char::from_u32(0x2800 + u32::from(pattern)).expect("every pattern is a character");
    }
}
