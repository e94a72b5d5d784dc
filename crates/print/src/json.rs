//! A maze, or its measures, as one line of JSON.

use std::io::{self, Write};

use treadlight_maze::{Challenge, Maze, Measures, Point};

use crate::figure::blocks;
use crate::number::{write_decimal, write_whole};

const VERSION: u32 = 1;

pub(crate) fn write_maze<W: Write>(maze: &Maze, has_blocks: bool, out: &mut W) -> io::Result<()> {
    write!(out, r#"{{"version":{VERSION},"cells":"#)?;
    write_list(out, maze.centres(), write_point)?;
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
    if maze.summary().has_doors {
        write!(out, r#","doors":"#)?;
        write_list(out, maze.doors().map(|door| door.middle()), write_point)?;
    }
    if !maze.labels().is_empty() {
        write!(out, r#","labels":"#)?;
        write_list(out, maze.labels(), |out, (cell, text)| {
            write!(
                out,
                r#"{{"cell":{cell},"text":{}}}"#,
                serde_json::Value::from(&**text)
            )
        })?;
    }
    if has_blocks {
        write!(out, r#","blocks":"#)?;
        write_list(out, blocks::rows(maze), |out, row| {
            write_list(out, row.into_iter().map(|block| block as u8), write_whole)
        })?;
    }
    write_origin(maze, out)
}

pub(crate) fn write_stats(
    maze: &Maze,
    corridor_mm: Option<f64>,
    out: &mut impl Write,
) -> io::Result<()> {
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
    let Challenge { forks, detour, .. } = maze.challenge();
    write!(out, r#","forks":{forks},"detour":"#)?;
    write_decimal(out, detour)?;
    if let Some(millimetres) = corridor_mm {
        write!(out, r#","corridor_mm":"#)?;
        write_decimal(out, millimetres)?;
    }
    write_origin(maze, out)
}

/// Ends the line with what is needed to make this maze of a series alone.
fn write_origin(maze: &Maze, out: &mut impl Write) -> io::Result<()> {
    if let Some(difficulty) = maze.difficulty() {
        write!(out, r#","difficulty":"{difficulty}""#)?;
    }
    writeln!(out, r#","seed":{}}}"#, maze.seed())
}

fn write_point(out: &mut impl Write, point: Point) -> io::Result<()> {
    write_list(out, [point.x, point.y], write_decimal)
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
