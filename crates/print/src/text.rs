//! A maze for a terminal, one line at a time.

use std::io::{self, Write};

use treadlight_maze::{Maze, Point};
use unicode_width::UnicodeWidthStr;

use crate::figure::Figure;
use crate::figure::blocks::{self, Block};
use crate::path::dots;

const COLUMNS_A_CELL: f64 = 3.0;
/// A Braille character is two dots across and four down. These are their bits, by row.
const BRAILLE: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const DOTS_A_CELL: f64 = 2.0 * COLUMNS_A_CELL;

pub(crate) fn write(figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    if figure.style.is_blocks {
        return write_blocks(figure, out);
    } else if !figure.maze.labels().is_empty() && figure.maze.has_square_cells() {
        return write_labelled(figure, out);
    }
    let maze = figure.maze;
    let is_ascii = maze.has_square_cells();
    let lines_a_cell = if is_ascii { 2.0 } else { DOTS_A_CELL / 4.0 };
    let place = |point: Point| {
        (
            whole(point.y * lines_a_cell),
            whole(point.x * COLUMNS_A_CELL),
        )
    };

    let route = figure.route();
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

/// Every cell is as wide as the longest label.
fn write_labelled(figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    let (maze, route) = (figure.maze, figure.route());
    let widest = maze
        .labels()
        .iter()
        .map(|(_, text)| text.width())
        .fold(0, usize::max)
        + 2;
    let inside = |x: usize, y: usize| {
        let cell = maze.nearest_cell(Point {
            x: x as f64 + 0.5,
            y: y as f64 + 0.5,
        });
        let label = maze.labels().iter().find(|label| label.0 == cell);
        let text = match label {
            _ if cell == maze.start() => "S",
            _ if cell == maze.goal() => "G",
            label => label.map_or("", |(_, text)| text),
        };
        let (filler, spare) = (
            if route.contains(&cell) { "*" } else { " " },
            widest - text.width(),
        );
        filler.repeat(spare / 2) + text + &filler.repeat(spare.div_ceil(2))
    };
    let (columns, rows) = (whole(maze.bounds().0), whole(maze.bounds().1));
    for row in 0..=2 * rows {
        let mut walls = vec![' '; 3 * columns + 1];
        ascii_walls(maze, row, &mut walls);
        let cells = walls.chunks(3).enumerate().map(|(x, piece)| match piece {
            [side, ..] if row % 2 == 1 && x < columns => format!("{side}{}", inside(x, row / 2)),
            [corner, wall, _] => format!("{corner}{}", wall.to_string().repeat(widest)),
            last => String::from_iter(last),
        });
        writeln!(out, "{}", String::from_iter(cells).trim_end())?;
    }
    Ok(())
}

fn write_blocks(figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    let maze = figure.maze;
    let walked = blocks::walked(maze, &figure.route());
    let [start, goal] = [maze.start(), maze.goal()].map(|cell| blocks::position(maze.centre(cell)));
    blocks::rows(maze).enumerate().try_for_each(|(y, row)| {
        let characters = row.into_iter().enumerate().map(|(x, block)| match block {
            Block::Wall => '#',
            Block::Empty => ' ',
            Block::Floor if (x, y) == start => 'S',
            Block::Floor if (x, y) == goal => 'G',
            Block::Floor if walked.contains(&(x, y)) => '*',
            Block::Floor => '.',
        });
        writeln!(out, "{}", String::from_iter(characters))
    })
}

/// Rounds down, except for what is a rounding error short of the next number.
fn whole(number: f64) -> usize {
    (number + 1e-6) as usize
}

/// Even rows lie between cells, and odd rows pass through them.
fn ascii_walls(maze: &Maze, row: usize, line: &mut [char]) {
    let y = row as f64 / 2.0;
    for wall in maze.closed_sides_between(y - 0.25..y + 0.25) {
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
    // A tunnel passes under a bridge through two dotted sides.
    for mouth in maze.mouths_between(y - 0.25..y + 0.25) {
        let (from, middle) = (mouth.start(), mouth.at(0.5));
        let column = whole(middle.x * COLUMNS_A_CELL);
        if middle.y == y && from.y == y {
            line[column - 1..column + 3].copy_from_slice(&['+', '.', '.', '+']);
        } else if middle.y == y {
            line[column] = ':';
        } else if (middle.y - y).abs() == 0.5 && from.x == middle.x {
            line[column] = '+';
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
