//! A maze, or its measures, as one line of JSON.

use std::io::{self, Write};

use treadlight_maze::{Maze, Measures};

use crate::number::{write_decimal, write_whole};

const VERSION: u32 = 1;

pub(crate) fn write_maze<W: Write>(maze: &Maze, out: &mut W) -> io::Result<()> {
    write!(out, r#"{{"version":{VERSION},"cells":"#)?;
    write_list(out, maze.centres(), |out, centre| {
        write_list(out, [centre.x, centre.y], write_decimal)
    })?;
    write!(out, r#","passages":"#)?;
    write_list(out, maze.passages(), |out, (one, other)| {
        write_list(out, [one, other], write_whole)
    })?;
    write!(
        out,
        r#","start":{},"goal":{},"solution":"#,
        maze.start(),
        maze.goal()
    )?;
    write_list(out, maze.solution(), write_whole)?;
    write_origin(maze, out)
}

pub(crate) fn write_stats(maze: &Maze, out: &mut impl Write) -> io::Result<()> {
    let Measures {
        cells,
        dead_ends,
        solution_length,
        decisions,
        ..
    } = maze.measures();
    write!(
        out,
        r#"{{"cells":{cells},"dead_ends":{dead_ends},"solution_length":{solution_length},"decisions":{decisions}"#
    )?;
    write_origin(maze, out)
}

/// Ends the line with what is needed to make this maze of a series alone.
fn write_origin(maze: &Maze, out: &mut impl Write) -> io::Result<()> {
    if let Some(difficulty) = maze.difficulty() {
        write!(out, r#","difficulty":"{difficulty}""#)?;
    }
    writeln!(out, r#","seed":{}}}"#, maze.seed())
}

fn write_list<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    items
        .into_iter()
        .enumerate()
        .try_for_each(|(place, item)| {
            if place > 0 {
                out.write_all(b",")?;
            }
            write_item(out, item)
        })?;
    out.write_all(b"]")
}
